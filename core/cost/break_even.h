// Where owning, renting and a hosted API cost the same.
#pragma once

#include "core/cost/fleet_cost.h"

namespace ridgepoint {

/// What has been paid after `time`, before any resale at the end.
Usd paid_by(const Plan& plan, Seconds time, double years);

/// When the plan that costs more up front has caught up with the other. Nothing if it never does.
std::optional<Seconds> crossing(const Plan& a, const Plan& b, double years);

struct BreakEven {
    std::optional<Plan> own;
    std::optional<Plan> rent; ///< The cheapest on demand.
    std::optional<Plan> api;  ///< The cheapest.
    std::optional<Seconds> own_beats_rent_after;
    std::optional<Seconds> own_beats_api_after;
    /// The share of hours in use above which owning is cheaper than renting. It may be over 1.
    std::optional<double> utilisation;
    /// Output tokens a month above which the fleet is cheaper than the API.
    std::optional<double> own_volume;
    std::optional<double> rent_volume;
};

BreakEven break_even(const Costing& costing, const Chip& chip, double count);

} // namespace ridgepoint
