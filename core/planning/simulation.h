// Carries the estimates' ranges and the spread of prices into costs and ranks.
#pragma once

#include "core/planning/ranking.h"

namespace ridgepoint {

inline constexpr std::size_t simulated_outcomes = 2000;

/// Gives the leading finalists their odds, from a fixed seed. Errors that chips share are drawn once.
void simulate(Ranking& ranking);

} // namespace ridgepoint
