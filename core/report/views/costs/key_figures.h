// The few figures that lead a page or a slide.
#pragma once

#include "core/report/spec/key_figure.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// The plan's cost, cash up front and payback; without fleets, the leading scores. None without a recommendation.
KeyFigures decision_figures(const StudyResults& results);

/// What the workload asks for.
KeyFigures need_figures(const Workload& workload);

} // namespace ridgepoint
