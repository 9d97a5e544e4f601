// Names a chart, as the Charts page and pinned charts store it, and the ready-made views.
#pragma once

#include "core/base/reader.h"
#include "core/catalog/chip.h"
#include "core/decision/metric.h"

namespace ridgepoint {

enum class ChartKind {
    scatter,
    bars,
    radar,
    contributions,
    roofline,
    generations,
    score,
    fleet_cost,
    trade,
    memory,
    leaders,
    totals,
    cumulative,
    chance,
    tornado,
    cost_speed,
    efficiency,
    flowchart,
    pipeline,
    serving_accuracy,
    training_accuracy,
    vision_accuracy
};
constexpr auto names_of(ChartKind /*tag*/) {
    using enum ChartKind;
    return std::to_array<Named<ChartKind>>({{scatter, "scatter", "Scatter"},
                                            {bars, "bars", "Bars"},
                                            {radar, "radar", "Radar"},
                                            {contributions, "contributions", "Contributions"},
                                            {roofline, "roofline", "Rooflines"},
                                            {generations, "generations", "Generations"},
                                            {score, "score", "Scores"},
                                            {fleet_cost, "fleet_cost", "Fleet prices"},
                                            {trade, "trade", "Speed against output"},
                                            {memory, "memory", "Memory use"},
                                            {leaders, "leaders", "Who leads where"},
                                            {totals, "totals", "Whole costs"},
                                            {cumulative, "cumulative", "Break-even"},
                                            {chance, "chance", "Chance of leading"},
                                            {tornado, "tornado", "Sensitivity"},
                                            {cost_speed, "cost_speed", "Cost against speed"},
                                            {efficiency, "efficiency", "Energy against cost"},
                                            {flowchart, "flowchart", "The Advisor's path"},
                                            {pipeline, "pipeline", "From training to serving"},
                                            {serving_accuracy, "serving_accuracy", "Accuracy, serving"},
                                            {training_accuracy, "training_accuracy", "Accuracy, training"},
                                            {vision_accuracy, "vision_accuracy", "Accuracy, vision"}});
}

/// The part of a plot in view. On a logarithmic axis the ends are exponents of ten.
struct Viewport {
    Range x;
    Range y;
    bool operator==(const Viewport&) const = default;
};

struct ChartRequest {
    ChartKind kind = ChartKind::scatter;
    std::string metric = "compute";
    std::string against = "tdp_w"; ///< A scatter's horizontal axis.
    std::string vendor;            ///< For generations; empty for the shortlist's vendors.
    bool all_segments = false;     ///< Whether catalog charts go beyond the study's segments.

    std::optional<Viewport> zoom;

    bool uses_metric() const { return kind == ChartKind::bars || uses_catalog(); }
    bool uses_catalog() const { return kind == ChartKind::scatter || kind == ChartKind::generations; }
    bool operator==(const ChartRequest&) const = default;
};

/// Inside `guarded`.
ChartRequest read_chart(const Reader& entry, const Metrics& metrics);
Node to_node(const ChartRequest& chart);

struct ReadyView {
    std::string id;
    std::string label;
    ChartRequest request;

    /// Whether `other` asks for this view, whatever it says about things that the view does not use.
    bool matches(const ChartRequest& other) const;
};

std::vector<ReadyView> ready_made_views();

} // namespace ridgepoint
