// What to do before committing.
#pragma once

#include "core/report/spec/key_figure.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// Numbered, with the first thing to benchmark first. None without a leader.
KeyFigures next_steps(const StudyResults& results);

/// No provider negotiates over so little, and trying it costs less than a benchmark.
bool is_small_rental(const Option& option);

} // namespace ridgepoint
