// The names of a plan's parts.
#pragma once

#include "core/planning/plan/plan.h"

namespace ridgepoint {

/// Its name, or the model's where it is alone and has none.
const std::string& title_of(const Plan& plan, const PlannedWorkload& part);
/// "Business hours, 3× a year".
std::string describe(const Load& load);
/// "B200", or "DeepInfra's API".
std::string name_of(const Supply& supply);
std::string label_of(const Rival& rival);
std::string label_of(Stress::Case what);

} // namespace ridgepoint
