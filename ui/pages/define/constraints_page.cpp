#include "ui/pages/define/constraints_page.h"

#include "core/report/views/costs/cost_views.h"
#include "core/report/wording/recommendation.h"
#include "ui/forms/procurement_inputs.h"

namespace ridgepoint::ui {

ConstraintsPage::ConstraintsPage(OpenStudy& document)
    : Page(document, Body::scrolls), ways_(make_table_card("constrainedWays")),
      excluded_(new ListCard(tr("Ruled out"))) {
    keep_room_for_headline();
    auto* terms = new CardRow(720);
    auto* limits = new CardRow(480);
    ProcurementInputs(add_form(*terms, tr("Ways of paying"), 2), document).add_ways();
    ProcurementInputs(add_form(*terms, tr("Sellers")), document).add_sellers();
    ProcurementInputs(add_form(*terms, tr("Your site")), document).add_site();
    ProcurementInputs money(add_form(*limits, tr("Years and budgets")), document);
    money.add_years();
    money.add_budgets();
    Form& quotes = add_form(*limits, tr("Your fleet or quote"));
    quotes.show_when([&document] { return document.study().shortlist.empty(); });
    quotes.add_widget(make_label(tr("Shortlist a chip to enter a count or a quote for it."), Type::body, Tone::muted));
    ProcurementInputs(quotes, document).add_quotes();
    for (QWidget* part : std::initializer_list<QWidget*>{terms, limits, ways_, excluded_}) {
        body().addWidget(part);
    }
    body().addStretch(1);

    StudyInputs inputs(form(), document);
    inputs.add_who_may_lead();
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
    const bool stuck = results.ranked() && results.ranking->leader == nullptr && !recommendation.summary.empty();
    set_headline(recommendation.headline,
                 stuck
                     ? recommendation.summary
                     : tr("Providers and areas bind rents and APIs. The site binds only what you buy.").toStdString());
    TableSpec ways = results.has_fleets ? ways_table(results) : TableSpec{};
    if (const Plan* plan = results.plan(); plan != nullptr && plan->workloads.size() > 1) {
        ways.corner = fmt::format("{}: {}", plan->workloads[results.study.shown].name, in_sentence(ways.corner));
    }
    ways_->show_if_any(std::move(ways));
    excluded_->set_items(exclusions(results));
}

} // namespace ridgepoint::ui
