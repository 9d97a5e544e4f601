// Who leads on scores, how safely, and what weight would change that.
#pragma once

#include "core/scoring/scoring.h"

namespace ridgepoint {

struct ScoreLead {
    const Chip* leader = nullptr;
    const Chip* runner_up = nullptr;
    bool too_close = false;
};

ScoreLead lead_in(const ScoringRules& rules, const std::vector<Scorecard>& scores);

struct WeightFlip {
    const Criterion* criterion = nullptr;
    double from = 0;
    double to = 0;
    const Chip* winner = nullptr;
};

/// The smallest change of one weight that puts the runner-up first.
std::optional<WeightFlip> weight_flip(const MetricContext& context, const ScoringRules& rules, const Weights& weights,
                                      const std::vector<Scorecard>& scores);

} // namespace ridgepoint
