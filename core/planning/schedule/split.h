// How many units of one kind some workloads should hold together, and which part of them each should have.
#pragma once

#include "core/planning/schedule/top_ups.h"

namespace ridgepoint {

/// One workload's year on some part of the unit.
struct YearChoice {
    double part = 0;
    Usd cost; ///< Of all but that part.
    YearAssignments assignments;
};

/// A workload's choices for each year, by ascending part.
using YearChoices = Yearly<std::vector<YearChoice>>;

/// The cheapest pick for each of the workloads, beside the others' fleet. Empty if the limits leave none.
std::vector<Yearly<YearAssignments>> cheapest_split(const std::vector<YearChoices>& workloads, const Unit& unit,
                                                    const Fleet& others, const Limits& limits);

} // namespace ridgepoint
