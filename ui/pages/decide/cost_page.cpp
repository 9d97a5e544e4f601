#include "ui/pages/decide/cost_page.h"

#include "core/report/views/costs/cost_views.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/wording/break_even_words.h"
#include "core/report/wording/plan/plan_limits.h"
#include "core/report/wording/plan/plan_words.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/what_if_words.h"
#include "ui/forms/cost_inputs.h"
#include "ui/forms/load_inputs.h"
#include "ui/pages/chart_card.h"

namespace ridgepoint::ui {

CostPage::CostPage(OpenStudy& document)
    : Page(document, Body::scrolls),
      tabs_(new TabbedBody("costTab", [this](const QString& name) { return make_chart_card(name); })),
      scenarios_(make_table_card("scenarioTable")), ways_(make_table_card("waysTable")),
      costs_(make_table_card("costTable")), break_even_(new ListCard(tr("Break-even"))),
      caveats_(new ListCard(tr("Bear in mind"))), offers_(make_table_card("offerTable")),
      plan_tabs_(new TabbedBody("planTab", [this](const QString& name) { return make_chart_card("plan:" + name); })),
      cash_(make_table_card("cashTable")), limits_(new ListCard(tr("What limits it"))),
      bill_(make_table_card("billTable")) {
    using enum ChartKind;
    plan_tabs_->start_tab("cash", tr("Cash and limits"));
    plan_tabs_->add_charts({rivals});
    plan_tabs_->add({cash_});
    plan_tabs_->add_charts({site_power});
    plan_tabs_->add({limits_});
    plan_tabs_->start_tab("capacity", tr("Capacity"));
    plan_tabs_->add_charts({capacity, day});
    plan_tabs_->start_tab("options", tr("Other options"));
    plan_tabs_->add_charts({ways});
    plan_tabs_->add_charts({totals});
    plan_tabs_->start_tab("bill", tr("Bill of materials"));
    plan_tabs_->add({bill_});
    connect(plan_tabs_, &TabbedBody::switched, this, &Page::refresh);
    body().addWidget(scenarios_);
    body().addWidget(plan_tabs_);

    tabs_->start_tab("options", tr("Options"));
    tabs_->add({ways_});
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
    LoadInputs(form(), document).add_picker();
    inputs.add_group("Use", tr("Use"));
    inputs.add_group("Prices", tr("Prices"));
    form().add_heading(tr("Software and currency"));
    inputs.add_terms();
    inputs.add_scenarios();
    inputs.add_group("Power and space", tr("Power and space"));
    inputs.add_group("Owning", tr("Owning"));
    inputs.add_group("People", tr("People"));
}

void CostPage::forget_results() {
    scenarios_->show_if_any({});
}

void CostPage::show_results(const StudyResults& results) {
    if (keeps_last_plan(results)) {
        return;
    }
    // What waits for the background results keeps its place, so that the page does not jump.
    if (!results.awaits_background() || results.study.scenarios.empty()) {
        scenarios_->show_if_any(scenario_table(results));
    }
    hide_side(results.on_device() && !results.study.is_planned());
    plan_tabs_->setVisible(results.study.is_planned());
    tabs_->setVisible(!results.on_device() && !results.study.is_planned());
    if (results.study.is_planned()) {
        show_plan(results);
        return;
    }
    if (results.on_device()) {
        set_headline(
            tr("A part of a device has no price of its own").toStdString(),
            tr("It comes with the phone or the laptop. The Overview compares its speed and energy.").toStdString());
        return;
    }
    const Recommendation recommendation = cost_recommendation(results);
    set_headline(recommendation.headline, recommendation.summary);
    tabs_->show_charts(results);
    if (tabs_->current() == "options") {
        ways_->show_if_any(ways_table(results));
        break_even_->set_items(break_even_sentences(results));
        caveats_->set_items(recommendation.caveats);
    } else {
        costs_->show_if_any(cost_table(results));
        offers_->show_if_any(offers_table(results));
    }
}

void CostPage::show_plan(const StudyResults& results) {
    const QString& tab = plan_tabs_->current();
    const Recommendation recommendation =
        tab == "capacity" || tab == "options" ? part_recommendation(results) : plan_recommendation(results);
    set_headline(recommendation.headline, recommendation.summary);
    plan_tabs_->show_charts(results);
    cash_->show_if_any(cash_table(results));
    // The chart of the site's power speaks for that limit.
    const auto is_other = [](const Bind& bind) { return bind.limit != Objection::Kind::site_power; };
    const bool has_more = results.plan() != nullptr && (results.plan()->burden.site == Watts{} ||
                                                        std::ranges::any_of(results.plan()->binds, is_other));
    limits_->set_items(has_more ? bind_sentences(results) : Strings());
    bill_->show_if_any(bill_of_materials(results));
}

} // namespace ridgepoint::ui
