// Asks for a system or an offer of the user's own.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/form.h"

#include <QDialog>

namespace ridgepoint::ui {

class ListingDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the dialog, starting at that chip, and adds what it is given to the study.
    static void add_to(OpenStudy& document, QWidget& parent, const std::string& chip_id);

private:
    ListingDialog(const OpenStudy& document, QWidget& parent, std::string chip_id);

    template <class T>
    Binding<T> bind(T& value);
    void add_inputs(const OpenStudy& document);
    void refresh();
    /// What is still missing or wrong; empty for nothing.
    QString complaint() const;
    OwnPrice price() const;

    std::string chip_;
    std::string kind_ = id_of(PriceKind::purchase);
    std::string seller_;
    std::string name_;
    std::optional<double> chips_ = 8;
    std::optional<double> usd_;
    std::string region_;
    std::string area_;
    std::optional<double> power_kw_;
    std::string cooling_;
    SharedReference reference_;
    Form* form_;
    QLabel* complaint_;
    QPushButton* add_;
};

} // namespace ridgepoint::ui
