// What to bear in mind about a plan.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// The gravest first. The results must have a plan.
Strings plan_caveats(const StudyResults& results);

} // namespace ridgepoint
