// The one form for a price of the user's: a system to buy, an instance to rent or a hosted API.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/form.h"

#include <QDialog>

namespace ridgepoint::ui {

class OfferDialog : public QDialog {
    Q_OBJECT

public:
    /// Adds an offer on the terms of `like`, or edits that one if it is the user's. Both may be null.
    static void start_from(OpenStudy& document, QWidget& parent, const Chip* chip, const SharedOffer& like = {});
    /// The study's offer at that index.
    static void edit(OpenStudy& document, QWidget& parent, std::size_t index);

private:
    OfferDialog(OpenStudy& document, QWidget& parent, const Offer& start, std::optional<std::size_t> index);

    /// Each binds to one key of the offer as a study file has it.
    Binding<std::string> text(const char* key);
    Binding<std::optional<double>> number(const char* key);
    Binding<bool> flag(const char* key, bool usual);
    void set(const char* key, Node value);

    Way way() const;
    void add_terms();
    void add_prices();
    void add_details();
    void refresh();
    /// An error says what is still missing or wrong.
    Result<Offer> offer() const;
    void run();

    OpenStudy& document_;
    SharedReference reference_;
    std::optional<std::size_t> index_;
    Node entry_;
    Form* form_;
    QLabel* complaint_;
    QPushButton* accept_;
};

} // namespace ridgepoint::ui
