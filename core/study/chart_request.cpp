#include "core/study/chart_request.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

namespace {

std::optional<Viewport> read_zoom(const Reader& entry) {
    if (!entry["zoom"].present()) {
        return std::nullopt;
    }
    const auto ends = mapped(entry["zoom"].items(), [](const Reader& end) { return end.number({-1e15, 1e15}); });
    if (ends.size() != 4 || ends[0] >= ends[1] || ends[2] >= ends[3]) {
        entry["zoom"].refuse(phrase("must be the left, right, bottom and top of the view"));
    }
    Viewport view{{ends[0], ends[1]}, {ends[2], ends[3]}};
    if (const Reader scales = entry["zoom_logarithmic"]; scales.present()) {
        if (scales.size() != 2) {
            scales.refuse(phrase("must be true or false for each of the two axes"));
        }
        view.logarithmic = {scales.items()[0].flag(), scales.items()[1].flag()};
    }
    return view;
}

} // namespace

bool ReadyView::matches(const ChartRequest& other) const {
    return other.kind == request.kind && (!request.uses_metric() || other.metric == request.metric) &&
           (request.kind != ChartKind::scatter || other.against == request.against);
}

std::vector<ReadyView> ready_made_views() {
    return {
        {"power", phrase("Performance against power"), {ChartKind::scatter, "compute", "tdp_w"}},
        {"price", phrase("Performance against price"), {ChartKind::scatter, "compute", "price_per_hour"}},
        {"per-watt", phrase("Performance per watt"), {ChartKind::bars, "compute_per_watt"}},
        {"unit-cost", phrase("Cost per unit of performance"), {ChartKind::bars, "cost_per_compute"}},
        {"roofline", phrase("Rooflines"), {ChartKind::roofline}},
        {"generations", phrase("Generations over time"), {ChartKind::generations}},
        {"radar", phrase("Strengths on a radar"), {ChartKind::radar}},
        {"contributions", phrase("Score contributions"), {ChartKind::contributions}},
    };
}

ChartRequest read_chart(const Reader& entry, const Metrics& metrics) {
    entry.allow_keys({"kind", "metric", "against", "vendor", "all_segments", "zoom", "zoom_logarithmic"});
    const auto metric_or = [&](const Reader& id, const std::string& fallback) {
        const Metric* metric = with_id(metrics, id.text_or(fallback));
        if (!metric || !metric->quantitative()) {
            id.refuse(say("names {}, which is not a numeric metric", in_quotes(id.text())));
        }
        return metric->id;
    };
    const ChartRequest usual;
    return {entry["kind"].choice_or(usual.kind),
            metric_or(entry["metric"], usual.metric),
            metric_or(entry["against"], usual.against),
            entry["vendor"].text_or(),
            entry["all_segments"].flag_or(),
            read_zoom(entry)};
}

Node to_node(const ChartRequest& chart) {
    Node node = Node::object({{"kind", id_of(chart.kind)},
                              {"metric", chart.metric},
                              {"against", chart.against},
                              {"vendor", chart.vendor},
                              {"all_segments", chart.all_segments}});
    if (chart.zoom) {
        node.add("zoom", std::vector{chart.zoom->x.low, chart.zoom->x.high, chart.zoom->y.low, chart.zoom->y.high});
        if (const auto& scales = chart.zoom->logarithmic) {
            node.add("zoom_logarithmic", std::vector<Node>(scales->begin(), scales->end()));
        }
    }
    return node;
}

} // namespace ridgepoint
