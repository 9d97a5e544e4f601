// The rules and settings behind a study's results, in sentences.
#pragma once

#include "core/study/findings.h"

namespace ridgepoint {

std::vector<Reason> assumptions_of(const Findings& findings);

} // namespace ridgepoint
