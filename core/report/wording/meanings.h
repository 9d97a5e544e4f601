// What each chart means for the decision.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// One sentence.
std::string meaning_of(const StudyResults& results, ChartKind kind);

} // namespace ridgepoint
