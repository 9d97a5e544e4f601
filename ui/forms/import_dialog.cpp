#include "ui/forms/import_dialog.h"

#include "core/import/units.h"
#include "core/report/views/own_views.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/basics.h"

#include <QScrollArea>

namespace ridgepoint::ui {
namespace {

constexpr std::size_t most_columns_listed = 100;
constexpr std::size_t most_messages = 30;

} // namespace

ImportDialog::ImportDialog(SharedReference reference, std::vector<Sheet> sheets, QWidget& parent)
    : QDialog(&parent), reference_(std::move(reference)), sheets_(std::move(sheets)), plan_(plan_import(sheets_)),
      options_(new Form(3)), headline_(make_label({}, Type::title)), messages_(new ListCard({})),
      preview_(new TableCard("importPreview")), accept_(make_button(tr("Import"), "acceptImport", Look::primary)) {
    setWindowTitle(tr("Import"));
    headline_->setObjectName("importHeadline");
    messages_->setAccessibleName(tr("Messages"));
    auto* list = new QWidget;
    columns_ = make_column(list, 0, grid);
    columns_->setContentsMargins(0, 0, grid, 0);
    auto* mapping = new Card(tr("How each column is read"));
    mapping->column().addWidget(options_);
    mapping->column().addSpacing(grid);
    mapping->column().addWidget(make_scrolling(list), 1);
    mapping->setFixedWidth(62 * grid);

    QScrollArea* notes = make_scrolling(new QWidget);
    make_column(notes->widget(), 0, 0)->addWidget(messages_);
    notes->setFixedHeight(19 * grid);
    QVBoxLayout* result = make_column(nullptr, 0, 2 * grid);
    result->addWidget(preview_, 1);
    result->addWidget(notes);
    QHBoxLayout* middle = make_row(nullptr, 0, 2 * grid);
    middle->addWidget(mapping);
    middle->addLayout(result, 1);

    QPushButton* cancel = make_button(tr("Cancel"), "cancelImport");
    QHBoxLayout* top = make_row(nullptr, 0, grid);
    top->addWidget(headline_, 1);
    top->addWidget(cancel);
    top->addWidget(accept_);
    accept_->setDefault(true);
    QVBoxLayout* column = make_column(this, 3 * grid, 2 * grid);
    column->addLayout(top);
    column->addLayout(middle, 1);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(accept_, &QPushButton::clicked, this, &QDialog::accept);
    resize(parent.window()->size().shrunkBy({40, 30, 40, 30}));

    add_options();
    list_columns();
    read();
}

void ImportDialog::add_options() {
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

void ImportDialog::replan(std::optional<SheetKind> kind, std::size_t sheet) {
    plan_ = plan_import(sheets_, kind, sheet);
    list_columns();
    read();
}

Form* ImportDialog::column_form(std::size_t index) {
    const QString letters = qt(column_letters(index));
    auto* form = new Form(2);
    form->add_choice({"meaning" + letters, tr("Meaning of column %1").arg(letters)},
                     or_none(tr("Not used"), choices_of(meanings_of(plan_.kind))),
                     {[this, index] { return plan_.columns[index].meaning ? plan_.columns[index].meaning->id : ""; },
                      [this, index](const std::string& id) {
                          plan_.columns[index] = {with_id(meanings_of(plan_.kind), id)};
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

void ImportDialog::list_columns() {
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

void ImportDialog::read() {
    imported_ = run_import(*reference_, sheets_, plan_);
    options_->refresh();
    for (std::size_t index = 0; index < column_forms_.size(); ++index) {
        column_forms_[index]->refresh();
        const Meaning* meaning = plan_.columns[index].meaning;
        column_forms_[index]
            ->findChild<QWidget*>("unit" + qt(column_letters(index)))
            ->setVisible(meaning != nullptr && !meaning->unit.empty());
    }
    const bool good = imported_.errors.empty();
    accept_->setEnabled(good);
    headline_->setText(good ? tr("Ready to import %1").arg(qt(describe(imported_.data)))
                            : tr("Nothing can be imported until these are mended"));
    Strings messages = good ? imported_.warnings : imported_.errors;
    if (messages.size() > most_messages) {
        messages.at(most_messages) = tr("%1 more").arg(messages.size() - most_messages).toStdString();
        messages.resize(most_messages + 1);
    }
    messages.insert(good ? messages.begin() : messages.end(), imported_.unused.begin(), imported_.unused.end());
    messages_->set_items(messages.empty() ? Strings{tr("Every row and column was understood.").toStdString()}
                                          : messages);
    preview_->set_table(import_preview(reference_->catalog, imported_.data),
                        tr("Change how a column is read, or mend the file and import it again."));
}

} // namespace ridgepoint::ui
