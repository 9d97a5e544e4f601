// What to bear in mind about a plan.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// The gravest first. The results must have a plan.
Strings plan_caveats(const StudyResults& results);

/// The most that one provider must be able to supply. Empty for a plan that rents nothing.
std::string on_rented_capacity(const Plan& plan, const Strings& areas);

} // namespace ridgepoint
