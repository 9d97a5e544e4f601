// Turns a request into its chart, or into the reason that the study has none of that kind.
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/report/views/advice_views.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/charts.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/evidence.h"
#include "core/report/views/fleet_views.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/wording/meanings.h"

namespace ridgepoint {
namespace {

using enum ChartKind;

std::string lack_for(const StudyResults& results, ChartKind kind) {
    const Workload* workload = results.study.workload();
    if (contains(std::array{cash, rivals, capacity, day, site_power}, kind)) {
        if (results.awaits_plan()) {
            return phrase("Working it out…");
        }
        return results.plan() ? "" : phrase("This needs several workloads, a traffic shape or growth.");
    }
    if (results.study.is_planned() &&
        (needs_background(kind) ||
         contains(std::array{cumulative, cost_speed, efficiency, fleet_cost, chance}, kind))) {
        return phrase("This is drawn for one workload at a steady load.");
    }
    if ((kind == trade || kind == leaders) && !results.study.work<Serving>()) {
        return phrase("This needs a serving workload.");
    }
    if (kind == memory && !workload) {
        return phrase("This needs a workload.");
    }
    const std::array on_costs{fleet_cost, totals, cumulative, chance, cost_speed, efficiency, ways};
    if (results.on_device() && (needs_background(kind) || contains(on_costs, kind))) {
        return phrase("A part of a device is compared, and not priced.");
    }
    if (needs_background(kind) && !results.what_ifs()) {
        return results.has_fleets ? phrase("Working it out…") : phrase("This needs a workload, or fleets typed in.");
    }
    if ((kind == flowchart || kind == pipeline) && !results.advice->conflicts.empty()) {
        return phrase("The Advisor's answers conflict.");
    }
    return kind == pipeline && results.advice->stages.size() < 2
               ? phrase("This needs advice for both training and serving.")
               : "";
}

ChartSpec draw(const StudyResults& results, const ChartRequest& request) {
    const std::map<ChartKind, ChartSpec (*)(const StudyResults&)> plain{{radar, radar_chart},
                                                                        {contributions, contributions_chart},
                                                                        {roofline, roofline_chart},
                                                                        {score, score_chart},
                                                                        {fleet_cost, range_chart},
                                                                        {trade, trade_chart},
                                                                        {memory, memory_chart},
                                                                        {leaders, leader_chart},
                                                                        {totals, totals_chart},
                                                                        {cumulative, cumulative_chart},
                                                                        {chance, chance_chart},
                                                                        {tornado, tornado_chart},
                                                                        {cost_speed, cost_speed_chart},
                                                                        {efficiency, efficiency_chart},
                                                                        {flowchart, flowchart_of},
                                                                        {pipeline, pipeline_of},
                                                                        {ways, ways_chart},
                                                                        {cash, cash_chart},
                                                                        {rivals, rivals_chart},
                                                                        {site_power, site_chart},
                                                                        {flips, flips_chart}};
    if (plain.contains(request.kind)) {
        return plain.at(request.kind)(results);
    }
    for (const WorkKind work : measured_kinds()) {
        if (request.kind == accuracy_chart_of(work)) {
            return EvidenceBook(results.reference, work).chart({.kind = work, .vendor = request.vendor});
        }
    }
    if (contains(std::array{by_traffic, by_prompt, by_utilisation}, request.kind)) {
        return sweep_chart(results, request.kind);
    }
    if (request.kind == capacity || request.kind == day) {
        return (request.kind == day ? day_chart : capacity_chart)(results, results.study.shown);
    }
    if (request.kind == bars) {
        return metric_bars(results, results.context().metric(request.metric));
    }
    return request.kind == generations ? generations_chart(results, request) : scatter_chart(results, request);
}

} // namespace

ChartSpec chart_of(const StudyResults& results, const ChartRequest& request) {
    const std::string lack = lack_for(results, request.kind);
    ChartSpec chart = lack.empty() ? draw(results, request) : empty_chart(label_of(request.kind), lack);
    chart.title = chart.title.empty() ? label_of(request.kind) : chart.title;
    chart.meaning = meaning_of(results, request.kind);
    chart.request = request;
    return chart;
}

ChartRequest lead_chart(const StudyResults& results) {
    if (results.study.is_planned()) {
        return {cash};
    }
    if (results.on_device()) {
        return {bars, "reply_s"};
    }
    return {results.has_fleets ? ways : score};
}

bool needs_background(ChartKind kind) {
    return contains(std::array{leaders, tornado, flips, by_traffic, by_prompt, by_utilisation}, kind);
}

} // namespace ridgepoint
