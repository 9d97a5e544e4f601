// What a course takes of the things that all of a plan's workloads share.
#pragma once

#include "core/planning/plan/timeline.h"

namespace ridgepoint {

struct Burden {
    Usd total;
    Usd upfront;
    Watts site; ///< In the last year, which has the most, as are the racks.
    double racks = 0;
    /// At an annual rate, with each purchase spread over the years for which it is kept.
    std::array<Usd, most_years> yearly{};

    Burden& operator+=(const Burden& other);
    Burden operator-(const Burden& other) const;
};

/// A cost that falls from the start of that year.
Burden burden_of(const CostBreakdown& cost, std::size_t year);
Burden burden_of(const Timeline& timeline, const Course& course);

/// What the holding draws at the site. Nothing unless it is bought.
Energy energy_of(const CostModel& model, const Holding& holding);

/// One of the study's limits on a burden, in the unit of its input.
struct SharedLimit {
    Objection::Kind kind = Objection::Kind::site_power;
    double most = 0;
    std::size_t year = 0; ///< Of a yearly budget.

    double taken_by(const Burden& burden) const;
    bool admits(const Burden& burden) const { return taken_by(burden) <= most * (1 + 1e-9); }
};

/// Those that are set, with the yearly budget once for each year.
std::vector<SharedLimit> shared_limits(const Procurement& procurement);

} // namespace ridgepoint
