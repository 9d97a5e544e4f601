// What to do before committing.
#pragma once

#include "core/report/spec/key_figure.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// Numbered. None without a recommendation.
KeyFigures next_steps(const StudyResults& results);

/// There must be some steps.
std::string steps_headline(const StudyResults& results);

} // namespace ridgepoint
