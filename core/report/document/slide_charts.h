// Charts of costs, cut down to what a board needs and can read from the back of a room.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// The first few eligible options that are near the first in cost, with no key to what has gone.
ChartSpec with_eligible_bars(ChartSpec chart, std::size_t most);
/// The ways of paying that the study allows. It is empty where that leaves only one.
ChartSpec ways_for_slide(const StudyResults& results, std::size_t most_rows);

} // namespace ridgepoint
