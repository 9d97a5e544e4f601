// The rules and settings behind a study's results, in sentences.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

std::vector<Reason> assumptions_of(const StudyResults& results);

} // namespace ridgepoint
