// Carries the estimates' ranges and the spread of prices into costs and their order.
#pragma once

#include "core/planning/result/plan.h"

namespace ridgepoint {

inline constexpr std::size_t simulated_outcomes = 2000;

/// Gives the plan its range and each chip's best option its odds, from a fixed seed. Shared errors are drawn once.
void simulate(Plan& plan);

} // namespace ridgepoint
