// Where owning, renting and a hosted API cost the same.
#pragma once

#include "core/planning/option.h"

namespace ridgepoint {

struct Ranking;

struct BreakEven {
    const Option* own = nullptr;
    const Option* rent = nullptr; ///< The cheapest on demand.
    const Option* api = nullptr;
    std::optional<Seconds> own_beats_rent_after;
    std::optional<Seconds> own_beats_api_after;
    /// The share of hours in use above which owning is cheaper than renting. It may be over 1.
    std::optional<double> utilisation;
    /// Units of work a month above which the fleet is cheaper than the API.
    std::optional<double> own_volume;
    std::optional<double> rent_volume;
};

/// When the purchase has caught up with the other. Nothing if it never does.
std::optional<Seconds> crossing(const CostBreakdown& own, const CostBreakdown& other);

/// Between the ranking's own options for the chip, whichever ways the study allows.
BreakEven break_even_in(const Ranking& ranking, const Chip& chip);

} // namespace ridgepoint
