// The four classes compared by one example of each, for a reader with no workload.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

ChartSpec class_efficiency_chart(const StudyResults& results);
ChartSpec class_cost_chart(const StudyResults& results);

} // namespace ridgepoint
