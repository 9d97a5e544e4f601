// A shortlist drawn from a workload's plan over the whole market.
#pragma once

#include "core/planning/result/workload_plan.h"

namespace ridgepoint {

/// The leading chips, then for contrast the best of each other class: an eligible chip, in an allowed pricing model, at
/// under ten times the cost. At most `most`.
Chips market_shortlist(const WorkloadPlan& market, std::size_t most);

/// The first `needed` of the market's, then the user's own, and the market's others unless the user has three.
Chips merged_shortlist(const Chips& market, std::size_t needed, const Chips& own);
} // namespace ridgepoint
