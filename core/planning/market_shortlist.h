// A shortlist drawn from the ranking of the whole market.
#pragma once

#include "core/planning/ranking.h"

namespace ridgepoint {

/// The leading chips, then for contrast the best of each other class that has a cost. At most `most`.
Chips market_shortlist(const Ranking& market, std::size_t most);

} // namespace ridgepoint
