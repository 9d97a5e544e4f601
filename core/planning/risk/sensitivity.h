// What would change the answer: for each input, the nearest change that makes another option the cheapest.
#pragma once

#include "core/planning/risk/levers.h"

namespace ridgepoint {

struct Crossover {
    Lever lever;
    double to = 0;
    std::optional<Option> winner;  ///< Nothing where no option is left.
    std::optional<double> back_at; ///< A value further on at which today's recommendation is back, if it ever is.

    /// As a share of today's value.
    double change() const { return to / lever.value - 1; }
    /// Whether a target of that plan need be eased only slightly, for a clear saving.
    bool is_near_saving(const WorkloadPlan& plan) const;
};

/// The runner-up's cost over the recommendation's, as one input moves a fifth either way.
struct Swing {
    Lever lever;
    Range ratio;
};

struct Sensitivity {
    std::vector<Crossover> crossovers; ///< Those that last, then those that are undone; the smallest of each first.
    std::vector<Lever> steady;         ///< Those that change nothing.
    std::vector<Swing> swings;         ///< Widest first.
};

/// The plan must have a priced recommendation.
Sensitivity sensitivity_of(const WhatIf& what_if, const WorkloadPlan& plan);

} // namespace ridgepoint
