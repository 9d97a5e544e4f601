// The price of one chip for an hour, by which chips are compared where there is no workload.
#pragma once

#include "core/planning/offers/systems.h"

namespace ridgepoint {

struct HourlyPrice {
    UsdPerSecond rate;
    /// In dollars an hour: what the rate would be on the study's terms. An owned price among rented ones is a floor.
    Range on_terms;
    SharedOffer offer; ///< Null for an owned price.

    bool owned() const { return offer == nullptr; }
};

/// The lowest for a chip, of those that the study's providers and areas allow. Null if there is none.
SharedOffer lowest_offer(const CostModel& model, const Chip& chip, Pricing pricing);

/// The one with the lowest price for a chip. Null if there is none.
SharedOffer cheapest_system(const CostModel& model, const Chip& chip);

/// The lowest rent, on demand if the study allows that; failing that, the cost of an hour of an owned system.
std::optional<HourlyPrice> hourly_price(const CostModel& model, const Chip& chip, Explanation* why = nullptr);

} // namespace ridgepoint
