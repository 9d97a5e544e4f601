#include "ui/pages/cost_page.h"

#include "core/report/views/cost_views.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/what_if_words.h"
#include "ui/forms/cost_inputs.h"
#include "ui/pages/chart_card.h"

namespace ridgepoint::ui {

CostPage::CostPage(OpenStudy& document)
    : Page(document, Body::scrolls),
      tabs_(new TabbedBody("costTab", [this](const QString& name) { return make_chart_card(name); })),
      scenarios_(make_table_card("scenarioTable")), pipeline_(make_table_card("pipelineTable")),
      ways_(make_table_card("waysTable")), costs_(make_table_card("costTable")),
      break_even_(new ListCard(tr("Break-even"))), caveats_(new ListCard(tr("Bear in mind"))),
      offers_(make_table_card("offerTable")) {
    using enum ChartKind;
    tabs_->start_tab("options", tr("Options"));
    tabs_->add({scenarios_, pipeline_, ways_});
    tabs_->add_charts({totals, cumulative});
    tabs_->add({break_even_, caveats_});
    tabs_->start_tab("details", tr("Items, energy and prices"));
    tabs_->add({costs_});
    tabs_->add_charts({cost_speed, efficiency});
    tabs_->add({offers_});
    connect(tabs_, &TabbedBody::switched, this, &Page::refresh);
    body().addWidget(tabs_);
    body().addStretch(1);

    CostInputs inputs(form(), document);
    inputs.add_group("Use", tr("Use"));
    form().add_heading(tr("Software and currency"));
    inputs.add_terms();
    inputs.add_scenarios();
    inputs.add_pipeline();
    inputs.add_group("Power and space", tr("Power and space"));
    inputs.add_group("Owning", tr("Owning"));
    inputs.add_group("People", tr("People"));
}

void CostPage::show_results(const StudyResults& results) {
    tabs_->setVisible(!results.on_device());
    if (results.on_device()) {
        set_headline(
            tr("A part of a device has no price of its own").toStdString(),
            tr("It comes with the phone or the laptop. The Overview compares its speed and energy.").toStdString());
        return;
    }
    const Recommendation recommendation = cost_recommendation(results);
    set_headline(recommendation.headline, recommendation.summary);
    tabs_->show_charts(results);
    // What waits for the background results keeps its place, so that the page does not jump.
    const bool waiting = results.awaits_background();
    if (tabs_->current() == "options") {
        ways_->show_if_any(ways_table(results));
        break_even_->set_items(break_even_sentences(results));
        caveats_->set_items(recommendation.caveats);
        if (!waiting || !results.study.work<Serving>()) {
            pipeline_->show_if_any(pipeline_table(results));
        }
        if (!waiting || results.study.scenarios.empty()) {
            scenarios_->show_if_any(scenario_table(results));
        }
    } else {
        costs_->show_if_any(cost_table(results));
        offers_->show_if_any(offers_table(results));
    }
}

} // namespace ridgepoint::ui
