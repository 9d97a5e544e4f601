// What one workload holds in each of a study's years, and the orders that this takes.
#pragma once

#include "core/planning/option.h"

namespace ridgepoint {

inline constexpr std::size_t most_years = 5;

/// A system, an instance on a term or an API, for one workload. Loads are in multiples of the first year's peak.
struct Supply {
    enum class Term {
        kept,   ///< Bought, or reserved for three years: once taken, it is held to the end.
        yearly, ///< Reserved or prepaid, a year at a time.
        by_use
    };
    /// What one unit costs in a fleet of up to so many. A larger fleet needs a network, or a machine room.
    struct Tariff {
        double most_units = 0;
        std::vector<CostBreakdown> taken; ///< By the year in which it is taken. By use: for a whole year's use.
        CostBreakdown working;            ///< What a year's work adds to a system's idle cost.
    };

    Option option; ///< As the first year's peak would take it alone.
    Term term = Term::by_use;
    std::vector<Pool> layouts; ///< That suit the first year's load and the heaviest. None for an API.
    /// For runs that outgrow their first cluster: each year's. It is then held unit by unit, as for traffic.
    std::vector<std::shared_ptr<const Deployment>> clusters;
    std::vector<Tariff> tariffs;
    std::uint64_t stack = 0; ///< Its software's bit. Zero for an API.

    int unit_chips() const { return option.api() ? 0 : option.deployment->shape.chips; }
    const Tariff& tariff_for(double units) const;
    /// An API's are the load itself.
    double units_for(double load) const;
    /// The most load that so many units carry.
    double capacity_of(double units) const;
};

struct Holding {
    const Supply* supply = nullptr; ///< Null for none.
    double units = 0;               ///< Where it is paid by use, at the peak.
    double capacity = 0;
    double in_use = 0; ///< The mean number of units at work. For runs, the year's share of them.

    double chips() const { return supply ? units * supply->unit_chips() : 0; }
};

/// The base is filled first, in this order, and the burst takes the rest.
struct CourseYear {
    Holding kept;
    Holding reserved;
    Holding burst;

    std::array<const Holding*, 3> holdings() const { return {&kept, &reserved, &burst}; }
};

struct Course {
    std::vector<CourseYear> years;
    /// For runs in another workload's idle hours: its name. Their burst is then that workload's units.
    std::string host;

    /// The first year's base, or its burst if it has none.
    const Holding& lead() const;
    /// Each once.
    std::vector<const Supply*> supplies() const;
};

/// One thing that is bought, reserved or used, from the start of a year.
struct Order {
    const Supply* supply = nullptr;
    std::size_t year = 0;
    double units = 0; ///< Zero for the electricity of systems at work.
    CostBreakdown cost;
};

} // namespace ridgepoint
