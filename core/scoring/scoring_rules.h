// The criteria, their fixed scales and the preset weights, as data/scoring.toml gives them.
#pragma once

#include "core/io/reader.h"
#include "core/metrics/metric.h"

namespace ridgepoint {

struct Scale {
    std::string metric;
    Range server;
    Range compact;
    bool linear = false;
};

struct Criterion {
    std::string id;
    std::string label;
    std::string help;
    std::vector<Scale> scales;
    bool needs_workload = false; ///< It counts only in a study that has one.
};

/// By criterion id. One that is absent weighs nothing.
using Weights = std::map<std::string, double>;
inline constexpr Range weight_range{0, 10};

struct Preset {
    std::string id;
    std::string label;
    RateBasis precision = RateBasis::bits16;
    std::vector<Segment> segments;
    Weights weights;
    std::string caveat;
};

struct ScoringRules {
    double close_margin = 0;
    std::map<RateBasis, double> anchor_factor;
    std::vector<Criterion> criteria;
    std::vector<Preset> presets; ///< The first is the default.

    /// The values that score nothing and full marks in this study.
    Range anchors(const MetricContext& context, const Scale& scale) const;
    const Preset* preset_with(const Weights& weights) const;
};

Result<ScoringRules> load_scoring_rules(const DataFiles& files, const Metrics& metrics);

/// Holds every criterion, at zero where `entry` has none.
Weights read_weights(const Reader& entry, const ScoringRules& rules);

} // namespace ridgepoint
