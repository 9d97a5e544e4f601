// The cheapest plans under simpler policies, and under looser limits.
#pragma once

#include "core/planning/search/planner.h"

namespace ridgepoint {

/// None where the plan serves nothing.
std::vector<Baseline> baselines_of(Planner& planner);

/// The most costly first.
std::vector<BindingConstraint> binding_constraints_of(Planner& planner);

/// Whether a workload has an offer of limited supply and another in the same tier, which the search never combines.
bool could_combine_offers(const Planner& planner);

} // namespace ridgepoint
