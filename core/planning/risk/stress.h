// Takes a plan's purchases and reservations as made, and serves all the work if things turn out otherwise.
#pragma once

#include "core/planning/search/planner.h"

namespace ridgepoint {

/// The yearly factor in that case. Half the growth of a tripling is a doubling, and double is fivefold.
double growth_if(Stress::Case what, double planned);

/// Those of growth only where something grows. None without a workload that is served.
std::vector<Stress> stresses_of(const Planner& planner, const Plan& plan);

} // namespace ridgepoint
