// Ranks sized fleets by cost, and says which to choose and how safely.
#pragma once

#include "core/decision/recommendation.h"

namespace ridgepoint {

struct RankedFleet {
    /// Prices of different kinds are not set against each other, so fleets rank within these, in this order.
    enum class Tier { priced, owned_only, unpriced, cannot_lead, not_sized };

    const Fleet* fleet = nullptr;
    Figure cost;
    Standing standing;
    Tier tier = Tier::not_sized;
};

/// The cost by which fleets are ranked for the context's workload.
const Metric& cost_metric(const Context& context);

/// Cheapest first, within each tier. The context must hold a fleet for each chip.
std::vector<RankedFleet> rank_fleets(const Context& context, const Requirements& requirements, const Chips& chips);

/// The cheapest validated fleet that may lead; failing that, the cheapest that may.
const RankedFleet* leading_fleet(const std::vector<RankedFleet>& ranking);

/// Whether the dearer fleet has at least one chance in five of proving the cheaper. Errors that they share cancel.
bool too_close_to_call(const Estimator& estimator, const RankedFleet& a, const RankedFleet& b);

Recommendation recommend_fleet(const Context& context, const Estimator& estimator,
                               const std::vector<RankedFleet>& ranking);

/// "24 × H100 SXM".
std::string fleet_name(const Fleet& fleet);

} // namespace ridgepoint
