// Finds what would have changed a recommendation with little effort: a benchmark, a smaller load, a discount.
#pragma once

#include "core/planning/search/planner.h"

namespace ridgepoint {

/// For each workload, the most expensive first. The plan must have been simulated.
std::vector<Finding> near_misses_of(const Planner& planner, const Plan& plan);

} // namespace ridgepoint
