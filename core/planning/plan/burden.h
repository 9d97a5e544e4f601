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

/// The software stacks that a plan may use, each with a bit, and what moving to them and keeping them up costs.
class Stacks {
public:
    struct Stack {
        std::string id;
        CostBreakdown always;
        CostBreakdown if_further; ///< Unless it is the first in use, in this order.
    };

    /// `model` has the study's present stack.
    Stacks(const CostModel& model, const Chips& chips);

    const std::vector<Stack>& all() const { return stacks_; }
    std::uint64_t bit_of(const Chip& chip) const;
    /// For each stack in turn.
    std::vector<CostBreakdown> costs_of(std::uint64_t used) const;
    CostBreakdown cost_of(std::uint64_t used) const;

private:
    std::vector<Stack> stacks_;
    Seconds period_;
};

} // namespace ridgepoint
