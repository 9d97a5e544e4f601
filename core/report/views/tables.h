// The results as tables.
#pragma once

#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// The shortlist side by side, a row for each metric that some chip has.
TableSpec comparison_table(const StudyResults& results);
/// The few figures that a reader wants first, with a row for each chip, best first.
TableSpec summary_table(const StudyResults& results);
/// States who is best in the most rows.
std::string comparison_headline(const TableSpec& comparison);

/// A marked range where a figure is missing.
std::string format_points(const Contribution& part);
/// The points that each criterion gives each chip, best chip first.
TableSpec score_table(const StudyResults& results);

/// One line on the terms of the comparison.
std::string basis_line(const StudyResults& results);

} // namespace ridgepoint
