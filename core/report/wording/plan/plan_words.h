// A plan's recommendation, its key figures and its next steps.
// All of these need results that have one, but for the recommendations.
#pragma once

#include "core/report/spec/key_figure.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {

Recommendation plan_recommendation(const StudyResults& results);
/// For the workload that is shown.
Recommendation part_recommendation(const StudyResults& results);

/// Empty unless one other chip alone would cost nearly the same.
std::string tie_sentence(const StudyResults& results);
KeyFigures plan_figures(const StudyResults& results);
KeyFigures plan_steps(const StudyResults& results);

} // namespace ridgepoint
