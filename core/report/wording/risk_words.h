// What the results leave out, and what to do before committing.
#pragma once

#include "core/report/spec/key_figure.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// How well the leader is supported, in a line. Empty without one.
std::string evidence_headline(const StudyResults& results);

/// The size of the fleet and its use, then the recommendation's caveats.
Strings main_risks(const StudyResults& results);

Strings omissions(const StudyResults& results);

/// Numbered, with the first thing to benchmark first. None without a leader.
KeyFigures next_steps(const StudyResults& results);

/// What is assumed of work that does not come in runs.
std::string load_sentence(const CostModel& model);

/// No provider negotiates over so little, and trying it costs less than a benchmark.
bool is_small_rental(const Option& option);

} // namespace ridgepoint
