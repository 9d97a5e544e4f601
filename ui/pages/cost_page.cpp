#include "ui/pages/cost_page.h"

#include "core/report/cost_views.h"
#include "ui/pages/chart_card.h"
#include "ui/pages/cost_inputs.h"

namespace ridgepoint::ui {
namespace {

void show_table(TableCard& card, TableSpec table) {
    card.setVisible(!table.rows.empty());
    card.set_table(std::move(table));
}

} // namespace

CostPage::CostPage(OpenStudy& document)
    : Page(document, Body::scrolls), scenarios_(make_table_card("scenarioTable")),
      pipeline_(make_table_card("pipelineTable")), costs_(make_table_card("costTable")),
      flips_(new ListCard(tr("What would change the answer"))), break_even_(new ListCard(tr("Break-even"))),
      caveats_(new ListCard(tr("Bear in mind"))), offers_(make_table_card("offerTable")) {
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        charts_.at(index) = make_chart_card(QString("costChart%1").arg(index));
    }
    const auto add_pair = [this](QWidget* left, QWidget* right, int least_width) {
        auto* row = new CardRow(least_width);
        row->add(left, 1);
        row->add(right, 1);
        body().addWidget(row);
    };
    body().addWidget(scenarios_);
    body().addWidget(pipeline_);
    add_pair(charts_[0], charts_[1], 1000);
    add_pair(flips_, break_even_, 700);
    body().addWidget(caveats_);
    add_pair(charts_[2], charts_[3], 1000);
    body().addWidget(costs_);
    add_pair(charts_[4], charts_[5], 1000);
    body().addWidget(offers_);
    body().addStretch(1);

    CostInputs inputs(form(), document);
    inputs.add_terms();
    inputs.add_group("Use", tr("Use"));
    inputs.add_quotes();
    inputs.add_limits();
    inputs.add_scenarios();
    inputs.add_pipeline();
    inputs.add_group("Power and space", tr("Power and space"));
    inputs.add_group("Owning", tr("Owning"));
    inputs.add_group("People", tr("People"));
    inputs.add_group("Uncertainty", tr("Uncertainty"));
}

void CostPage::show_findings(const Findings& findings) {
    set_headline(findings.cost_verdict.headline, findings.cost_verdict.summary);
    caveats_->set_items(findings.cost_verdict.caveats);
    break_even_->set_items(break_even_sentences(findings));
    show_table(*scenarios_, scenario_table(findings));
    show_table(*costs_, cost_table(findings));
    show_table(*offers_, offers_table(findings));
    // What waits for the survey keeps its place, so that the page does not jump for the moment that it takes.
    const bool waiting = findings.awaits_survey();
    const std::vector<ChartSpec> charts = cost_charts(findings);
    for (std::size_t index = 0; index < charts.size(); ++index) {
        if (const bool surveyed = index == 3 || index == 5; !waiting || !surveyed) {
            charts_.at(index)->setVisible(!std::holds_alternative<NoChart>(charts[index].body));
            charts_.at(index)->set_chart(charts[index]);
        }
    }
    if (!waiting) {
        flips_->set_items(flip_sentences(findings));
        show_table(*pipeline_, pipeline_table(findings));
    }
}

} // namespace ridgepoint::ui
