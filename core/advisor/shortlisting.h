// Chooses the chips that the Advisor names for one stage.
#pragma once

#include "core/advisor/advice.h"

namespace ridgepoint {

/// The chips that the plan does not rule out: verified ones first, then by score.
std::vector<Scorecard> candidates_for(const AdvisorData& data, const StagePlan& plan);

bool is_advised(const Rule& rule, const Chip& chip);

/// `count` chips of the advised class (or the next best, if it has none), the runner-up class's best and, where
/// `with_rival`, the best of another class.
std::vector<Pick> pick_chips(const AdvisorData& data, const StagePlan& plan, const std::vector<Scorecard>& candidates,
                             std::size_t count, bool with_rival);

} // namespace ridgepoint
