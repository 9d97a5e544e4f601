// The names of a plan's parts.
#pragma once

#include "core/planning/result/plan.h"

namespace ridgepoint {

/// Its name, or the model's where it is alone and has none.
const std::string& title_of(const Plan& plan, const WorkloadPlan& workload_plan);
/// "Business hours, 3× a year".
std::string describe(const Load& load);
/// "B200", or "DeepInfra's API".
std::string name_of(const Allocation& allocation);
/// "16 × B200".
std::string so_many(double chips, const Chip& chip);
std::string label_of(const Baseline& baseline);
std::string label_of(Stress::Case what);

} // namespace ridgepoint
