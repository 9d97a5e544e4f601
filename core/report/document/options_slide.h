// The few options that a board sees side by side, and a word on those that it does not.
#pragma once

#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// The leading two, then the best of each other class of chip, then the next best.
TableSpec options_for_slide(const StudyResults& results, std::size_t most_rows);

/// How the best eligible option of each other class compares with the leader. Empty where there is none.
std::string class_verdict(const StudyResults& results);
} // namespace ridgepoint
