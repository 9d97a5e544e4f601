// Shows how a spreadsheet's columns and units were understood, lets the user change that, and previews the result.
#pragma once

#include "core/import/import.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/form.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QScrollArea;

namespace ridgepoint::ui {

class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(SharedReference reference, std::vector<Sheet> sheets, QWidget& parent);

    const UserData& data() const { return imported_.data; }

private:
    void add_options();
    void replan(std::optional<SheetKind> kind, std::size_t sheet);
    void list_columns();
    Form* column_form(std::size_t index);
    void read();

    SharedReference reference_;
    std::vector<Sheet> sheets_;
    ImportPlan plan_;
    Imported imported_;
    Form* options_;
    QVBoxLayout* columns_ = nullptr;
    std::vector<Form*> column_forms_;
    QLabel* headline_;
    ListCard* messages_;
    TableCard* preview_;
    QPushButton* accept_;
};

} // namespace ridgepoint::ui
