// Shows how a spreadsheet's columns and units were understood, lets the user change that, and previews the result.
#pragma once

#include "core/import/import.h"
#include "ui/forms/imports/preview_dialog.h"

namespace ridgepoint::ui {

class SheetDialog : public PreviewDialog {
    Q_OBJECT
public:
    SheetDialog(SharedReference reference, std::vector<Sheet> sheets, QWidget& parent);

    const UserData& data() const { return imported_.data; }

private:
    void add_options();
    void add_rate(const std::string& currency);
    void replan(std::optional<SheetKind> kind, std::size_t sheet);
    void list_columns();
    Form* column_form(std::size_t index);
    void read();

    SharedReference reference_;
    std::vector<Sheet> sheets_;
    ImportPlan plan_;
    Imported imported_;
    Form* options_;
    Form* remedies_;
    Strings currencies_; ///< Those that have a field.
    QVBoxLayout* columns_ = nullptr;
    std::vector<Form*> column_forms_;
};

} // namespace ridgepoint::ui
