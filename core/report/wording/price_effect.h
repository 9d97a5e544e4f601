// Whether new prices move a study's recommendation, in words.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// Both are of one study, on different prices.
std::string price_effect(const StudyResults& before, const StudyResults& after);

} // namespace ridgepoint
