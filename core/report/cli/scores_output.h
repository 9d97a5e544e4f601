// What the commands that need no workload print: a comparison, and the rule of thumb.
#pragma once

#include "core/report/cli/output.h"

namespace ridgepoint {

std::string comparison_output(const StudyResults& results, Format format);

std::string advice_output(const StudyResults& results, Format format);

} // namespace ridgepoint
