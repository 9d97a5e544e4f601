// What would change the answer, as a board reads it: if this, then that, at such a cost.
#pragma once

#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// Where a target that is a little looser would cut the cost clearly. Empty otherwise.
std::string near_saving(const StudyResults& results);

/// Looser targets, a benchmark, and then the smallest lasting changes, under a title that states the first.
/// It has no rows where there is none.
TableSpec changes_for_slide(const StudyResults& results, std::size_t most_rows);

} // namespace ridgepoint
