// Turns a request into its chart, or into the reason that the study has none of that kind.
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/report/advice_views.h"
#include "core/report/chart_notes.h"
#include "core/report/charts.h"
#include "core/report/cost_views.h"
#include "core/report/evidence.h"
#include "core/report/fleet_views.h"

namespace ridgepoint {
namespace {

using enum ChartKind;

std::string lack_for(const Findings& findings, ChartKind kind) {
    const WorkKind work = findings.study.workload.kind;
    if ((kind == trade || kind == leaders) && work != WorkKind::serving) {
        return phrase("This needs a serving workload.");
    }
    if ((kind == fleet_cost && work == WorkKind::none) ||
        (kind == memory && work != WorkKind::serving && work != WorkKind::training)) {
        return phrase("This needs a workload for a language model.");
    }
    if (kind == leaders && !findings.survey) {
        return phrase("Working it out…");
    }
    if ((kind == flowchart || kind == pipeline) && !findings.advice->conflicts.empty()) {
        return phrase("The Advisor's answers conflict.");
    }
    return kind == pipeline && findings.advice->stages.size() < 2
               ? phrase("This needs advice for both training and serving.")
               : "";
}

ChartSpec draw(const Findings& findings, const ChartRequest& request) {
    const std::map<ChartKind, ChartSpec (*)(const Findings&)> plain{
        {radar, radar_chart},           {contributions, contributions_chart},
        {roofline, roofline_chart},     {score, score_chart},
        {fleet_cost, fleet_cost_chart}, {trade, trade_chart},
        {memory, memory_chart},         {leaders, leader_chart},
        {totals, totals_chart},         {cumulative, cumulative_chart},
        {chance, chance_chart},         {tornado, tornado_chart},
        {cost_speed, cost_speed_chart}, {efficiency, efficiency_chart},
        {flowchart, flowchart_of},      {pipeline, pipeline_of}};
    if (plain.contains(request.kind)) {
        return plain.at(request.kind)(findings);
    }
    if (request.kind >= serving_accuracy) {
        const auto work = static_cast<RunKind>(static_cast<int>(request.kind) - static_cast<int>(serving_accuracy));
        return EvidenceBook(findings.knowledge).chart({.kind = work, .vendor = request.vendor});
    }
    if (request.kind == bars) {
        return metric_bars(findings, findings.context().metric(request.metric));
    }
    return request.kind == generations ? generations_chart(findings, request) : scatter_chart(findings, request);
}

} // namespace

ChartSpec chart_of(const Findings& findings, const ChartRequest& request) {
    const std::string lack = lack_for(findings, request.kind);
    ChartSpec chart = lack.empty() ? draw(findings, request) : empty_chart(label_of(request.kind), lack);
    chart.title = chart.title.empty() ? label_of(request.kind) : chart.title;
    chart.request = request;
    return chart;
}

} // namespace ridgepoint
