#include "ui/pages/catalog_page.h"

#include "core/report/tables.h"
#include "ui/theme/icons.h"
#include "ui/widgets/table_view.h"

#include <QLineEdit>
#include <QShortcut>

namespace ridgepoint::ui {

template <class T>
Binding<T> CatalogPage::bind(T CatalogQuery::* member) {
    return {[this, member] { return query_.*member; },
            [this, member](const T& value) {
                query_.*member = value;
                query_.most_rows = CatalogQuery().most_rows;
                refresh();
            }};
}

template <class Enum>
void CatalogPage::add_enum_filter(const Caption& caption, std::optional<Enum> CatalogQuery::* member) {
    const Binding<std::optional<Enum>> value = bind(member);
    filters_->add_choice(caption, or_none(tr("Any %1").arg(caption.label.toLower()), choices_of<Enum>()),
                         {[value] { return value.get() ? id_of(*value.get()) : ""; },
                          [value](const std::string& id) { value.set(from_id<Enum>(id)); }});
}

CatalogPage::CatalogPage(OpenStudy& document)
    : Page(document, Body::fills), filters_(new Form(4)), table_(make_table_card("catalogTable")) {
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setAccessibleName(tr("Search the catalog"));
    search->setPlaceholderText(tr("Search by name, vendor or class: h100, Trillium, npu"));
    search->addAction(themed_icon("search"), QLineEdit::LeadingPosition);
    search->setMinimumHeight(4 * grid);

    body().setSpacing(grid);
    body().addWidget(search);
    body().addWidget(filters_);
    body().addWidget(table_, 1);
    connect(search, &QLineEdit::textChanged, this,
            [this](const QString& text) { bind(&CatalogQuery::text).set(text.toStdString()); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search, qOverload<>(&QWidget::setFocus));

    TableView& view = table_->view();
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(&view, &TableView::sort_requested, this, &CatalogPage::sort_by_column);
    connect(&view, &TableView::figure_activated, this,
            [this](const FigureRef& ref) { this->document().toggle_chip(ref.chip); });
    connect(&view, &TableView::end_reached, this, [this] {
        if (table_->view().table().rows.size() == query_.most_rows) {
            query_.most_rows *= 2;
            refresh();
        }
    });
    add_filters();
}

void CatalogPage::add_filters() {
    const Catalog& catalog = document().knowledge().catalog;
    const auto rules_for = [](Field field) {
        return NumberRules{info_of(field).plausible, info_of(field).whole, true};
    };
    filters_->add_choice({"classFilter", tr("Class")}, or_none(tr("Any class"), choices_of(catalog.classes)),
                         bind(&CatalogQuery::class_id));
    filters_->add_choice(
        {"vendorFilter", tr("Vendor")},
        [this] { return or_none(tr("Any vendor"), plain_choices(document().findings().catalog().vendors())); },
        bind(&CatalogQuery::vendor));
    add_enum_filter({"segmentFilter", tr("Segment")}, &CatalogQuery::segment);
    add_enum_filter({"availabilityFilter", tr("Availability")}, &CatalogQuery::availability);
    filters_->add_number({"yearFilter", tr("Released since")}, rules_for(Field::release_year),
                         bind(&CatalogQuery::from_year));
    filters_->add_number({"memoryFilter", tr("Memory ≥ GB")}, rules_for(Field::memory_gb),
                         bind(&CatalogQuery::least_memory_gb));
    filters_->add_number({"powerFilter", tr("Power ≤ W")}, rules_for(Field::tdp_w), bind(&CatalogQuery::most_power_w));

    const auto columns = mapped(document().knowledge().metrics, [](const Metric& metric) {
        return Choice{metric.id, capitalised(replaced(metric.label, "{precision}", phrase("peak"))), metric.group};
    });
    const Binding<Strings> chosen = bind(&CatalogQuery::columns);
    filters_->add_subset({"columns", tr("Columns")}, columns, {},
                         {chosen.get, [chosen](const Strings& ids) { chosen.set(ids.empty() ? chosen.get() : ids); }});
}

void CatalogPage::focusInEvent(QFocusEvent* /*event*/) {
    findChild<QLineEdit*>("search")->setFocus();
}

void CatalogPage::reveal(const std::string& id) {
    query_ = {.columns = query_.columns};
    findChild<QLineEdit*>("search")->setText(qt(document().findings().catalog().chip(id)->name()));
    bind(&CatalogQuery::text).set(findChild<QLineEdit*>("search")->text().toStdString());
    table_->view().select({FigureRef::Kind::chip, id});
    inspect({FigureRef::Kind::chip, id});
    table_->view().setFocus();
}

void CatalogPage::sort_by_column(int column) {
    const std::string id = column == TableView::label_column ? "" : query_.columns.at(column);
    const Metric* metric = with_id(document().knowledge().metrics, id);
    const bool largest_first = metric != nullptr && metric->quantitative() && metric->better != Better::lower;
    query_.descending = id == query_.sort_by ? !query_.descending : largest_first;
    query_.sort_by = id;
    query_.most_rows = CatalogQuery().most_rows;
    refresh();
    table_->view().scrollToTop();
}

void CatalogPage::show_findings(const Findings& findings) {
    filters_->refresh();
    CatalogListing listing = list_catalog(findings, query_);
    const Catalog& catalog = findings.catalog();
    const QString headline =
        listing.chips.size() == catalog.chips.size()
            ? (findings.study.own->empty() ? tr("%1 accelerators from %2 vendors, every figure sourced")
                                           : tr("%1 accelerators from %2 vendors, with your own figures"))
                  .arg(catalog.chips.size())
                  .arg(catalog.vendors().size())
            : tr("%1 of %2 accelerators match").arg(listing.chips.size()).arg(catalog.chips.size());
    set_headline(headline.toStdString(), basis_line(findings));
    table_->set_table(std::move(listing.table), tr("No chip matches. Try fewer words, or clear a filter."));
    const auto sorted = std::ranges::find(query_.columns, query_.sort_by) - query_.columns.begin();
    table_->view().show_sort(query_.sort_by.empty() ? TableView::label_column : static_cast<int>(sorted),
                             query_.descending);
    if (table_->view().selected_figure().kind == FigureRef::Kind::none) {
        table_->view().select_first();
    }
    inspect(table_->view().selected_figure());
}

} // namespace ridgepoint::ui
