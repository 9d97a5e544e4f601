// The decision put into words.
#pragma once

#include "core/study/sensitivity.h"

namespace ridgepoint {

/// `sensitivity` is null until it has been worked out.
Recommendation verdict_on(const Appraisal& appraisal, const Sensitivity* sensitivity);

} // namespace ridgepoint
