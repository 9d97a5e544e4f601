// Finds what would change a recommendation with little effort: another pricing model, a benchmark, a smaller load, or
// a small discount on a near tie.
#pragma once

#include "core/planning/search/planner.h"

namespace ridgepoint {

/// For each workload, the most expensive first.
std::vector<Finding> near_misses_of(const Planner& planner, const Plan& plan);

} // namespace ridgepoint
