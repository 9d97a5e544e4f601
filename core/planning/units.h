// The systems and instances in which a chip can be had, with the gaps in their listings filled by named assumptions.
#pragma once

#include "core/planning/cost_model.h"

namespace ridgepoint {

using SharedSystem = std::shared_ptr<const System>;
using SharedOffer = std::shared_ptr<const Offer>;

/// Each has a price and a power. Where none is listed with a price, they are assumed from the price of the chip.
std::vector<SharedSystem> systems_of(const CostModel& model, const Chip& chip);

/// The user's price for a whole fleet, as one system that is otherwise like `like`. Null if its power is unknown.
SharedSystem quoted_system(const CostModel& model, const Chip& chip, const System* like, double chips, Usd price);

/// The power of that many chips with their host, for an instance or for a system that lists none.
std::optional<Watts> power_with_host(const CostModel& model, const Chip& chip, int chips);

/// The user's quote takes the place of the on-demand ones.
std::vector<SharedOffer> offers_of(const CostModel& model, const Chip& chip);

/// The numbers of chips in which the offer can be had.
std::vector<int> sizes_of(const CostModel& model, const Chip& chip, const Offer& offer);

UnitShape shape_of_instance(const CostModel& model, const Chip& chip, int chips);

} // namespace ridgepoint
