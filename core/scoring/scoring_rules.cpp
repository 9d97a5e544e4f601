#include "core/scoring/scoring_rules.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

Range read_anchors(const Reader& entry, bool linear) {
    const std::vector<Reader> ends = entry.items();
    const Range valid{linear ? 0 : 1e-12, 1e15};
    if (ends.size() != 2 || ends[0].number(valid) == ends[1].number(valid)) {
        entry.refuse(phrase("must be two different numbers"));
    }
    return {ends[0].number(), ends[1].number()};
}

Scale read_scale(const Reader& entry, const Metrics& metrics) {
    entry.allow_keys({"metric", "server", "compact", "linear"});
    const bool linear = entry["linear"].flag_or();
    return {.metric = entry["metric"].one_of(mapped(metrics, &Metric::id)),
            .server = read_anchors(entry["server"], linear),
            .compact = read_anchors(entry[entry["compact"].present() ? "compact" : "server"], linear),
            .linear = linear};
}

} // namespace

Range ScoringRules::anchors(const MetricContext& context, const Scale& scale) const {
    const Procurement& procurement = context.costs.procurement();
    const bool server = procurement.allows(Segment::datacenter) || procurement.allows(Segment::workstation);
    const double factor =
        context.metric(scale.metric).follows_precision() ? anchor_factor.at(context.basis.precision) : 1;
    return (server ? scale.server : scale.compact).scaled(factor);
}

const Preset* ScoringRules::preset_with(const Weights& weights) const {
    return first_where(presets, [&](const Preset& preset) { return preset.weights == weights; });
}

Weights read_weights(const Reader& entry, const ScoringRules& rules) {
    entry.allow_keys(mapped(rules.criteria, &Criterion::id));
    Weights weights;
    for (const Criterion& criterion : rules.criteria) {
        weights[criterion.id] = entry[criterion.id].number_or(0, weight_range);
    }
    return weights;
}

Result<ScoringRules> load_scoring_rules(const DataFiles& files, const Metrics& metrics) {
    return guarded([&] {
        const Reader root = Reader::toml(files.at("scoring.toml"));
        ScoringRules rules{.close_margin = root["close_margin"].number({0, 50})};
        for (const auto& basis : names_of(RateBasis{})) {
            rules.anchor_factor[basis.value] = root["anchor_factor"][basis.id].number({1e-6, 1e6});
        }
        for (const Reader& entry : root["criterion"].items()) {
            rules.criteria.push_back(
                {entry["id"].text(), entry["label"].text(), entry["help"].text(),
                 mapped(entry["scales"].items(), [&](const Reader& scale) { return read_scale(scale, metrics); })});
        }
        for (Criterion& criterion : rules.criteria) {
            criterion.needs_workload = std::ranges::any_of(
                criterion.scales, [&](const Scale& scale) { return with_id(metrics, scale.metric)->needs_workload; });
        }
        for (const Reader& entry : root["preset"].items()) {
            rules.presets.push_back({entry["id"].text(), entry["label"].text(), entry["precision"].choice<RateBasis>(),
                                     read_segments(entry["segments"]), read_weights(entry["weights"], rules),
                                     entry["caveat"].text_or()});
        }
        return rules;
    });
}

} // namespace ridgepoint
