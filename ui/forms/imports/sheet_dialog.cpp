#include "ui/forms/imports/sheet_dialog.h"

#include "core/import/cells/units.h"
#include "core/report/views/own_views.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/basics.h"

#include <QScrollArea>

namespace ridgepoint::ui {
namespace {

constexpr std::size_t most_columns_listed = 100;
constexpr std::size_t most_currencies = 6;

} // namespace

SheetDialog::SheetDialog(SharedReference reference, std::vector<Sheet> sheets, QWidget& parent)
    : PreviewDialog(parent, tr("Import a spreadsheet"), tr("Import")), reference_(std::move(reference)),
      sheets_(std::move(sheets)), plan_(plan_import(sheets_)), options_(new Form(3)), remedies_(new Form) {
    auto* list = new QWidget;
    columns_ = make_column(list, 0, grid);
    columns_->setContentsMargins(0, 0, grid, 0);
    QVBoxLayout& side = add_side(tr("How each column is read"), 62 * grid).column();
    side.addWidget(options_);
    side.addWidget(remedies_);
    side.addSpacing(grid);
    side.addWidget(make_scrolling(list), 1);
    remedies_->show_when([this] { return plan_.skip_bad_rows || (imported_.rows > 0 && !imported_.errors.empty()); });
    remedies_->add_check({"skipBadRows", tr("Leave out the rows with errors")}, {[this] { return plan_.skip_bad_rows; },
                                                                                 [this](bool skip) {
                                                                                     plan_.skip_bad_rows = skip;
                                                                                     read();
                                                                                 }});
    remedies_->show_when(nullptr);

    add_options();
    list_columns();
    read();
}

void SheetDialog::add_options() {
    options_->add_choice({"importKind", tr("What the sheet holds")}, choices_of<SheetKind>(),
                         {[this] { return id_of(plan_.kind); },
                          [this](const std::string& id) { replan(from_id<SheetKind>(id), plan_.sheet); }});
    const Choices marks{{"", tr("Decimals: automatic").toStdString()},
                        {".", tr("Decimal point").toStdString()},
                        {",", tr("Decimal comma").toStdString()}};
    options_->add_choice(
        {"importDecimal", tr("Decimal mark")}, marks,
        {[this, marks] { return marks.at(plan_.decimal ? static_cast<std::size_t>(*plan_.decimal) + 1 : 0).id; },
         [this](const std::string& mark) {
             const Decimal chosen = mark == "." ? Decimal::point : Decimal::comma;
             plan_.decimal = mark.empty() ? std::nullopt : std::optional(chosen);
             read();
         }});
    if (sheets_.size() > 1) {
        const Strings names = mapped(sheets_, &Sheet::name);
        options_->add_choice(
            {"importSheet", tr("Sheet")}, plain_choices(names),
            {[this] { return sheets_[plan_.sheet].name; },
             [this, names](const std::string& name) { replan({}, std::ranges::find(names, name) - names.begin()); }});
    }
}

void SheetDialog::add_rate(const std::string& currency) {
    currencies_.push_back(currency);
    const auto get = [this, currency] {
        return plan_.usd_rates.contains(currency) ? std::optional(plan_.usd_rates.at(currency)) : std::nullopt;
    };
    const auto set = [this, currency](const std::optional<double>& rate) {
        plan_.usd_rates.erase(currency);
        if (rate) {
            plan_.usd_rates[currency] = *rate;
        }
        read();
    };
    remedies_->add_number(
        {"rate" + qt(currency), tr("Dollars for 1 %1").arg(qt(currency)), {}, [] { return tr("Needed"); }},
        {.valid = currency_rates, .may_be_empty = true}, {get, set});
}

void SheetDialog::replan(std::optional<SheetKind> kind, std::size_t sheet) {
    const auto rates = plan_.usd_rates;
    plan_ = plan_import(sheets_, kind, sheet);
    plan_.usd_rates = rates;
    list_columns();
    read();
}

Form* SheetDialog::column_form(std::size_t index) {
    const QString letters = qt(column_letters(index));
    auto* form = new Form(2);
    form->add_choice({"meaning" + letters, tr("Meaning of column %1").arg(letters)},
                     or_none(tr("Not used"), choices_of(meanings_of(plan_.kind))),
                     {[this, index] { return plan_.columns[index].meaning ? plan_.columns[index].meaning->id : ""; },
                      [this, index](const std::string& id) {
                          plan_.columns[index] = {.meaning = with_id(meanings_of(plan_.kind), id),
                                                  .ignored = id.empty()};
                          read();
                      }});
    const auto unit = [this, index] {
        const ColumnReading& column = plan_.columns[index];
        return column.unit.empty() && column.meaning ? column.meaning->unit : column.unit;
    };
    const auto units = [this, index, unit] {
        const Meaning* meaning = plan_.columns[index].meaning;
        Strings names = units_like(meaning ? meaning->unit : "");
        add_once(names, unit());
        return plain_choices(names);
    };
    form->add_choice({"unit" + letters, tr("Unit of column %1").arg(letters)}, units,
                     {unit, [this, index](const std::string& chosen) {
                          plan_.columns[index].unit = chosen;
                          read();
                      }});
    form->set_shares({3, 2});
    return form;
}

void SheetDialog::list_columns() {
    clear(*columns_);
    column_forms_.clear();
    const std::vector<SheetRow>& rows = sheets_[plan_.sheet].rows;
    const auto cell = [&](std::size_t row, std::size_t column) {
        return row < rows.size() && column < rows[row].cells.size() ? replaced(rows[row].cells[column], "\n", " ") : "";
    };
    for (std::size_t index = 0; index < std::min(plan_.columns.size(), most_columns_listed); ++index) {
        auto* line = new QWidget;
        QVBoxLayout* names = make_column(nullptr, 0, 0);
        names->addWidget(make_label(qt(column_letters(index) + "  " + shortened(cell(plan_.header, index), 56)),
                                    Type::small, Tone::plain, true));
        names->addWidget(make_label(qt(shortened(cell(plan_.first_row(), index), 26)), Type::tiny, Tone::muted));
        Form* form = column_forms_.emplace_back(column_form(index));
        form->setFixedWidth(35 * grid);
        QHBoxLayout* row = make_row(line, 0, grid);
        row->addLayout(names, 1);
        row->addWidget(form, 0, Qt::AlignVCenter);
        columns_->addWidget(line);
    }
    columns_->addStretch(1);
}

void SheetDialog::read() {
    imported_ = run_import(*reference_, sheets_, plan_);
    for (const std::string& currency : imported_.currencies) {
        if (!contains(currencies_, currency) && currencies_.size() < most_currencies) {
            add_rate(currency);
        }
    }
    options_->refresh();
    remedies_->refresh();
    for (std::size_t index = 0; index < column_forms_.size(); ++index) {
        column_forms_[index]->refresh();
        const Meaning* meaning = plan_.columns[index].meaning;
        column_forms_[index]
            ->findChild<QWidget*>("unit" + qt(column_letters(index)))
            ->setVisible(meaning != nullptr && !meaning->unit.empty());
    }
    if (!imported_.errors.empty()) {
        // Every row would say the same.
        Strings messages = imported_.remedy == Imported::Remedy::rate
                               ? Strings{tr("Prices are in %1. Give the rate in dollars, at the left.")
                                             .arg(qt(listed(imported_.currencies)))
                                             .toStdString()}
                               : imported_.errors;
        append(messages, imported_.unused);
        show_failure(messages);
        return;
    }
    Strings messages = imported_.unused;
    append(messages, imported_.warnings);
    show_preview(tr("Ready to import %1").arg(qt(describe(imported_.data))), true,
                 import_preview(reference_->catalog, imported_.data),
                 messages.empty() ? Strings{tr("Every row and column was understood.").toStdString()} : messages);
}

} // namespace ridgepoint::ui
