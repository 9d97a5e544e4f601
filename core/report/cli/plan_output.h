// The results of the commands that print a plan. Amounts in JSON and CSV are always dollars.
#pragma once

#include "core/report/cli/output.h"

namespace ridgepoint {

std::string plan_output(const StudyResults& results, Format format);
std::string cost_output(const StudyResults& results, Format format);
/// A row for each chip of the plan. The work must be serving.
std::string sizes_output(const StudyResults& results, Format format);

/// The headline, the summary and any better chip outside the shortlist, on their own lines.
std::string opening_lines(const StudyResults& results);

} // namespace ridgepoint
