#include "ui/pages/explore/catalog_page.h"

#include "core/base/numbers.h"
#include "core/report/views/market_listing.h"
#include "core/report/views/tables.h"
#include "ui/forms/offer_dialog.h"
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
void CatalogPage::add_enum_filter(Form& filters, const Caption& caption, std::optional<Enum> CatalogQuery::* member) {
    const Binding<std::optional<Enum>> value = bind(member);
    filters.add_choice(caption, or_none(tr("Any %1").arg(caption.label.toLower()), choices_of<Enum>()),
                       {[value] { return value.get() ? id_of(*value.get()) : ""; },
                        [value](const std::string& id) { value.set(from_id<Enum>(id)); }});
}

CatalogPage::CatalogPage(OpenStudy& document)
    : Page(document, Body::fills), filters_(new Form(4)), market_filters_(new Form(3)),
      table_(make_table_card("catalogTable")) {
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setAccessibleName(tr("Search the catalog"));
    search->setPlaceholderText(tr("Search chips, systems and instances: h100, Trillium, NVL72, p5en"));
    search->addAction(themed_icon("search"), QLineEdit::LeadingPosition);
    search->setMinimumHeight(4 * grid);

    body().setSpacing(grid);
    add_tabs();
    body().addWidget(search);
    body().addWidget(filters_);
    body().addWidget(market_filters_);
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
    add_market_filters();
}

void CatalogPage::add_tabs() {
    QHBoxLayout* strip = make_row(nullptr, 0, grid / 2);
    for (const auto& shelf : names_of(Shelf{})) {
        QPushButton* tab = tabs_[shelf.value] =
            make_button(qt(label_of(shelf.value)), "shelf:" + qt(id_of(shelf.value)), Look::item);
        tab->setCheckable(true);
        strip->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, chosen = shelf.value] {
            query_.listing_column.reset();
            // Words that find nothing there would turn the page straight back.
            if (shelf_for(document().results(), {.text = query_.text, .shelf = chosen}) != chosen) {
                findChild<QLineEdit*>("search")->clear();
            }
            bind(&CatalogQuery::shelf).set(chosen);
        });
    }
    strip->addStretch();
    QPushButton* add = make_button(tr("Add an offer…"), "addOwnListing", Look::quiet);
    strip->addWidget(add);
    connect(add, &QPushButton::clicked, this, [this] {
        OfferDialog::start_from(document(), *this,
                                document().results().catalog().chip(table_->view().selected_figure().chip));
    });
    body().addLayout(strip);
}

void CatalogPage::add_market_filters() {
    const ReferenceData& reference = document().reference();
    Form& filters = *market_filters_;
    filters.add_choice({"listingClass", tr("Class")}, or_none(tr("Any class"), choices_of(reference.catalog.classes)),
                       bind(&CatalogQuery::class_id));
    filters.add_choice(
        {"listingVendor", tr("Vendor")},
        [this] { return or_none(tr("Any vendor"), plain_choices(document().results().catalog().vendors())); },
        bind(&CatalogQuery::vendor));
    filters.add_choice({"providerFilter", tr("Provider")},
                       or_none(tr("Any provider"), plain_choices(reference.market.providers())),
                       bind(&CatalogQuery::provider));
    filters.add_choice({"areaFilter", tr("Area")}, or_none(tr("Any area"), plain_choices(reference.market.areas())),
                       bind(&CatalogQuery::area));
    std::vector<Pricing> all(pricing::listed.begin(), pricing::listed.end());
    all.push_back(pricing::api);
    const Binding<std::optional<Pricing>> chosen = bind(&CatalogQuery::pricing);
    filters.add_choice(
        {"pricingFilter", tr("Pricing model")},
        or_none(tr("Any pricing model"), mapped(all, [](Pricing each) { return Choice{id_of(each), label_of(each)}; })),
        {[chosen] { return chosen.get() ? id_of(*chosen.get()) : ""; },
         [chosen](const std::string& id) {
             chosen.set(id == id_of(pricing::api) ? pricing::api : listed_pricing(id));
         }});
    add_enum_filter(filters, {"coolingFilter", tr("Cooling")}, &CatalogQuery::cooling);
}

void CatalogPage::add_filters() {
    const Catalog& catalog = document().reference().catalog;
    const auto rules_for = [](Field field) {
        return NumberRules{info_of(field).plausible, info_of(field).whole, true};
    };
    filters_->add_choice({"classFilter", tr("Class")}, or_none(tr("Any class"), choices_of(catalog.classes)),
                         bind(&CatalogQuery::class_id));
    filters_->add_choice(
        {"vendorFilter", tr("Vendor")},
        [this] { return or_none(tr("Any vendor"), plain_choices(document().results().catalog().vendors())); },
        bind(&CatalogQuery::vendor));
    add_enum_filter(*filters_, {"segmentFilter", tr("Segment")}, &CatalogQuery::segment);
    add_enum_filter(*filters_, {"availabilityFilter", tr("Availability")}, &CatalogQuery::availability);
    filters_->add_number({"yearFilter", tr("Released since")}, rules_for(Field::release_year),
                         bind(&CatalogQuery::from_year));
    filters_->add_number({"memoryFilter", tr("Memory ≥ GB")}, rules_for(Field::memory_gb),
                         bind(&CatalogQuery::least_memory_gb));
    filters_->add_number({"powerFilter", tr("Power ≤ W")}, rules_for(Field::tdp_w), bind(&CatalogQuery::most_power_w));

    const auto columns = mapped(document().reference().metrics, [](const Metric& metric) {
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
    findChild<QLineEdit*>("search")->setText(qt(document().results().catalog().chip(id)->name()));
    bind(&CatalogQuery::text).set(findChild<QLineEdit*>("search")->text().toStdString());
    table_->view().select({FigureRef::Kind::chip, id});
    inspect({FigureRef::Kind::chip, id});
    table_->view().setFocus();
}

void CatalogPage::sort_by_column(int column) {
    if (shown_ != Shelf::chips) {
        const auto chosen = column == TableView::label_column ? std::nullopt : std::optional<std::size_t>(column);
        query_.listing_descending = chosen == query_.listing_column && !query_.listing_descending;
        bind(&CatalogQuery::listing_column).set(chosen);
        table_->view().scrollToTop();
        return;
    }
    const std::string id = column == TableView::label_column ? "" : query_.columns.at(column);
    const Metric* metric = with_id(document().reference().metrics, id);
    const bool largest_first = metric != nullptr && metric->quantitative() && metric->better != Better::lower;
    query_.descending = id == query_.sort_by ? !query_.descending : largest_first;
    query_.sort_by = id;
    query_.most_rows = CatalogQuery().most_rows;
    refresh();
    table_->view().scrollToTop();
}

void CatalogPage::show_results(const StudyResults& results) {
    shown_ = shelf_for(results, query_);
    for (const auto& [shelf, tab] : tabs_) {
        tab->setChecked(shelf == shown_);
    }
    filters_->setVisible(shown_ == Shelf::chips);
    market_filters_->setVisible(shown_ != Shelf::chips);
    if (shown_ == Shelf::chips) {
        show_chips(results);
    } else {
        show_market(results);
    }
    if (table_->view().selected_figure().kind == FigureRef::Kind::none) {
        table_->view().select_first();
    }
    inspect(table_->view().selected_figure());
}

void CatalogPage::show_market(const StudyResults& results) {
    market_filters_->refresh();
    MarketListing listing = list_market(results, query_);
    set_headline(
        tr("Offers to buy, rent or call: %1").arg(qt(format_exact(static_cast<double>(listing.matches)))).toStdString(),
        tr("Each has its own date. Prices move fast, so an older one may be low.").toStdString());
    table_->set_table(std::move(listing.table), tr("Nothing matches. Try fewer words, or clear a filter."));
    table_->view().show_sort(query_.listing_column ? static_cast<int>(*query_.listing_column) : TableView::label_column,
                             query_.listing_descending);
}

void CatalogPage::show_chips(const StudyResults& results) {
    filters_->refresh();
    CatalogListing listing = list_catalog(results, query_);
    const Catalog& catalog = results.catalog();
    const QString headline =
        listing.chips.size() == catalog.chips.size()
            ? (results.study.own->empty() ? tr("%1 accelerators from %2 vendors, every figure sourced")
                                          : tr("%1 accelerators from %2 vendors, with your own figures"))
                  .arg(catalog.chips.size())
                  .arg(catalog.vendors().size())
            : tr("%1 of %2 accelerators match").arg(listing.chips.size()).arg(catalog.chips.size());
    set_headline(headline.toStdString(), basis_line(results));
    table_->set_table(std::move(listing.table), tr("No chip matches. Try fewer words, or clear a filter."));
    const auto sorted = std::ranges::find(query_.columns, query_.sort_by) - query_.columns.begin();
    table_->view().show_sort(query_.sort_by.empty() ? TableView::label_column : static_cast<int>(sorted),
                             query_.descending);
}

} // namespace ridgepoint::ui
