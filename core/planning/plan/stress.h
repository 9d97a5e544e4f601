// Holds a plan's purchases and reservations fixed, and changes the load.
#pragma once

#include "core/planning/plan/plan.h"

namespace ridgepoint {

/// The yearly factor in that case. Half the growth of a tripling is a doubling, and double is fivefold.
double growth_if(Stress::Case what, double planned);

/// Those of growth only where something grows.
std::vector<Stress> stresses_of(const Plan& plan);

} // namespace ridgepoint
