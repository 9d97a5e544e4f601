// Whether an import moves a study's recommendation, in words.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// Both are of one study, before a change and after it.
std::string change_effect(const StudyResults& before, const StudyResults& after);

} // namespace ridgepoint
