// Which chart a study shows on its Charts page, and the ready-made views.
#pragma once

#include "core/catalog/chip.h"

namespace ridgepoint {

enum class ChartKind { scatter, bars, radar, contributions, roofline, generations };
constexpr auto names_of(ChartKind /*tag*/) {
    return std::to_array<Named<ChartKind>>({{ChartKind::scatter, "scatter", "Scatter"},
                                            {ChartKind::bars, "bars", "Bars"},
                                            {ChartKind::radar, "radar", "Radar"},
                                            {ChartKind::contributions, "contributions", "Contributions"},
                                            {ChartKind::roofline, "roofline", "Rooflines"},
                                            {ChartKind::generations, "generations", "Generations"}});
}

struct ChartRequest {
    ChartKind kind = ChartKind::scatter;
    std::string metric = "compute";
    std::string against = "tdp_w"; ///< A scatter's horizontal axis.
    std::string vendor;            ///< For generations; empty for the shortlist's vendors.
    bool all_segments = false;     ///< Whether catalog charts go beyond the study's segments.

    bool uses_metric() const { return kind == ChartKind::bars || uses_catalog(); }
    bool uses_catalog() const { return kind == ChartKind::scatter || kind == ChartKind::generations; }
    bool operator==(const ChartRequest&) const = default;
};

struct ReadyView {
    std::string id;
    std::string label;
    ChartRequest request;

    /// Whether `other` asks for this view, whatever it says about things that the view does not use.
    bool matches(const ChartRequest& other) const;
};

std::vector<ReadyView> ready_made_views();

} // namespace ridgepoint
