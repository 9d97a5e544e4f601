// Names a chart, as the Charts page and pinned charts store it, and the ready-made views.
#pragma once

#include "core/base/translation.h"
#include "core/catalog/chip.h"
#include "core/io/reader.h"
#include "core/metrics/metric.h"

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
    vision_accuracy,
    by_traffic,
    by_prompt,
    by_utilisation,
    ways,
    flips,
    embedding_accuracy,
    speech_accuracy,
    image_accuracy,
    video_accuracy,
    recommendation_accuracy,
    cash,
    rivals,
    capacity,
    day,
    site_power
};
constexpr auto names_of(ChartKind /*tag*/) {
    using enum ChartKind;
    return std::to_array<Named<ChartKind>>(
        {{scatter, "scatter", Phrase("Scatter")},
         {bars, "bars", Phrase("Bars")},
         {radar, "radar", Phrase("Radar")},
         {contributions, "contributions", Phrase("Contributions")},
         {roofline, "roofline", Phrase("Rooflines")},
         {generations, "generations", Phrase("Generations")},
         {score, "score", Phrase("Scores")},
         {fleet_cost, "fleet_cost", Phrase("Costs and their ranges")},
         {trade, "trade", Phrase("Speed against output")},
         {memory, "memory", Phrase("Memory use")},
         {leaders, "leaders", Phrase("The cheapest, by length and target")},
         {totals, "totals", Phrase("Costs by item")},
         {cumulative, "cumulative", Phrase("Break-even")},
         {chance, "chance", Phrase("Chance of being cheapest")},
         {tornado, "tornado", Phrase("Sensitivity")},
         {cost_speed, "cost_speed", Phrase("Cost against speed")},
         {efficiency, "efficiency", Phrase("Energy against cost")},
         {flowchart, "flowchart", Phrase("The Advisor's path")},
         {pipeline, "pipeline", Phrase("From training to serving")},
         {serving_accuracy, "serving_accuracy", Phrase("Accuracy, serving")},
         {training_accuracy, "training_accuracy", Phrase("Accuracy, training")},
         {vision_accuracy, "vision_accuracy", Phrase("Accuracy, vision")},
         {by_traffic, "by_traffic", Phrase("Cost against traffic")},
         {by_prompt, "by_prompt", Phrase("Cost against prompt length")},
         {by_utilisation, "by_utilisation", Phrase("Cost against average load")},
         {ways, "ways", Phrase("Pricing models")},
         {flips, "flips", Phrase("How far each input can move")},
         {embedding_accuracy, "embedding_accuracy", Phrase("Accuracy, embedding")},
         {speech_accuracy, "speech_accuracy", Phrase("Accuracy, speech")},
         {image_accuracy, "image_accuracy", Phrase("Accuracy, images")},
         {video_accuracy, "video_accuracy", Phrase("Accuracy, video")},
         {recommendation_accuracy, "recommendation_accuracy", Phrase("Accuracy, recommendation")},
         {cash, "cash", Phrase("Cash by year")},
         {rivals, "rivals", Phrase("The plan against simpler ones")},
         {capacity, "capacity", Phrase("Capacity against demand")},
         {day, "day", Phrase("A day's load")},
         {site_power, "site_power", Phrase("The site's power")}});
}

/// The part of a plot in view. On a logarithmic axis the ends are exponents of ten.
struct Viewport {
    Range x;
    Range y;
    /// Whether each axis was logarithmic when the view was chosen. Studies of format 1 do not say.
    std::optional<std::array<bool, 2>> logarithmic;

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
