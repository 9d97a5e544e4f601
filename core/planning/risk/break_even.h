// Where owning, renting and a hosted API cost the same.
#pragma once

#include "core/planning/result/plan.h"

namespace ridgepoint {

/// By that time into the study, before any resale.
Usd spent_by(const Orders& orders, Seconds time);
/// The times at which the spending of any of them changes its pace, from the start to the end.
std::vector<Seconds> turning_points(const std::vector<const Orders*>& all, Seconds period);

/// When the first has spent no more than the other, for good. It may be after the period, at the last year's pace.
/// Nothing if it never has, and zero if it never spends more.
std::optional<Seconds> payback(const Orders& own, const Orders& other, Seconds period);

/// A plan that buys against the cheapest that does not, or for one workload the other way round. It points into the
/// plan.
struct Payback {
    std::optional<Seconds> after;
    const Option* purchase = nullptr; ///< Null where the plan itself buys.
    const Option* rental = nullptr;   ///< What one workload would do without buying, where the plan buys.
};

/// Nothing where only one of the two is eligible. The plan must be priced.
std::optional<Payback> payback_of(const Plan& plan);

/// Between a chip's own options, whichever ways the study allows. It points into the workload's plan.
struct BreakEven {
    const Option* own = nullptr;
    const Option* rent = nullptr; ///< The cheapest on demand.
    const Option* api = nullptr;
    std::optional<Seconds> own_beats_rent_after;
    std::optional<Seconds> own_beats_api_after;
    /// The mean load, or the share of the time in runs, above which owning is cheaper than renting. It may be over 1.
    std::optional<double> utilisation;
    /// Units of work a month above which the fleet is cheaper than the API.
    std::optional<double> own_volume;
    std::optional<double> rent_volume;
};

BreakEven break_even_in(const WorkloadPlan& plan, const Chip& chip);

} // namespace ridgepoint
