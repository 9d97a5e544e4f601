#include "core/study/chart_request.h"

namespace ridgepoint {

bool ReadyView::matches(const ChartRequest& other) const {
    return other.kind == request.kind && (!request.uses_metric() || other.metric == request.metric) &&
           (request.kind != ChartKind::scatter || other.against == request.against);
}

std::vector<ReadyView> ready_made_views() {
    return {
        {"power", "Performance against power", {ChartKind::scatter, "compute", "tdp_w"}},
        {"price", "Performance against price", {ChartKind::scatter, "compute", "price_per_hour"}},
        {"per-watt", "Performance per watt", {ChartKind::bars, "compute_per_watt"}},
        {"unit-cost", "Cost per unit of performance", {ChartKind::bars, "cost_per_compute"}},
        {"roofline", "Rooflines", {ChartKind::roofline}},
        {"generations", "Generations over time", {ChartKind::generations}},
        {"radar", "Strengths on a radar", {ChartKind::radar}},
        {"contributions", "Score contributions", {ChartKind::contributions}},
    };
}

} // namespace ridgepoint
