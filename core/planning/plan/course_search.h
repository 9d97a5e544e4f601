// The courses worth weighing for one workload: how much to buy and when, and how to rent the rest.
#pragma once

#include "core/planning/plan/timeline.h"

#include <stop_token>

namespace ridgepoint {

/// For each kept supply and each size that its fleet may end at, the cheapest way there. With `by_first_year`, for
/// each size that it may start at too, as a budget needs. No limit's value plays a part, so that relaxing one can
/// only widen the choice. The workload must have traffic.
std::vector<Course> mixed_courses(const Timeline& timeline, const std::vector<const Supply*>& supplies,
                                  bool by_first_year, const std::stop_token& stop);

} // namespace ridgepoint
