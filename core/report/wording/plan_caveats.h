// What a reader should check before acting on a plan.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// The gravest first.
Strings plan_caveats(const StudyResults& results);

/// The most that one provider must be able to supply. Empty for a plan that rents no more than one instance.
std::string on_rented_capacity(const StudyResults& results);

bool is_for_desktops(const Chip& chip);

} // namespace ridgepoint
