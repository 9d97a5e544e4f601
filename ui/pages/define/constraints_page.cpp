#include "ui/pages/define/constraints_page.h"

#include "core/report/views/costs/cost_views.h"
#include "core/report/wording/recommendation.h"
#include "ui/forms/procurement_inputs.h"

namespace ridgepoint::ui {

ConstraintsPage::ConstraintsPage(OpenStudy& document)
    : Page(document, Body::scrolls), ways_(make_table_card("constrainedWays")), offers_(new OffersCard(document)),
      excluded_(new ListCard(tr("Ruled out"))), include_(new IncludeButtons(document)) {
    keep_room_for_headline();
    auto* terms = new CardRow(720);
    auto* limits = new CardRow(480);
    ProcurementInputs(add_form(*terms, tr("Pricing models"), 2), document).add_ways();
    ProcurementInputs(add_form(*terms, tr("Sellers")), document).add_sellers();
    ProcurementInputs(add_form(*terms, tr("Your site")), document).add_site();
    ProcurementInputs money(add_form(*limits, tr("Years, confidence and budgets")), document);
    money.add_years();
    money.add_confidence();
    money.add_budgets();
    Form& fleets = add_form(*limits, tr("A fleet of a given size"));
    fleets.show_when([&document] { return document.study().shortlist.empty(); });
    fleets.add_widget(make_label(tr("Shortlist a chip to give its fleet a size."), Type::body, Tone::muted));
    ProcurementInputs(fleets, document).add_typed_fleets();
    for (QWidget* part : std::initializer_list<QWidget*>{terms, limits, ways_, offers_, excluded_, include_}) {
        body().addWidget(part);
    }
    body().addStretch(1);

    StudyInputs inputs(form(), document);
    inputs.add_eligibility();
    inputs.add_constraints();
}

Form& ConstraintsPage::add_form(CardRow& row, const QString& title, int share) {
    auto* card = new Card(title);
    Form* inputs = make_form();
    card->column().addWidget(inputs);
    card->column().addStretch();
    row.add(card, share);
    return *inputs;
}

void ConstraintsPage::show_results(const StudyResults& results) {
    const Recommendation recommendation = recommendation_of(results);
    // The inputs lie beneath, so the line is kept short enough not to move them.
    const bool stuck = results.ranked() && results.shown().recommended() == nullptr && !recommendation.summary.empty();
    set_headline(
        recommendation.headline,
        stuck
            ? recommendation.summary
            : tr("Provider and area filters apply to rentals and APIs. Site limits apply to purchases.").toStdString());
    TableSpec ways = results.has_fleets() ? ways_table(results) : TableSpec{};
    if (results.has_several_workloads()) {
        ways.corner = fmt::format("{}: {}", results.shown().name, in_sentence(ways.corner));
    }
    ways_->show_if_any(std::move(ways));
    offers_->refresh();
    include_->refresh();
    excluded_->set_items(exclusions(results));
}

} // namespace ridgepoint::ui
