// The matrix product that the Architectures page steps through.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// How many steps the slowest machine takes.
std::size_t dataflow_steps();
/// Step 0 is before any work. A machine that has finished stays as it ended.
ChartSpec dataflow_chart(std::size_t step);

} // namespace ridgepoint
