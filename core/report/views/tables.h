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

/// One figure, without what depends on the other chips in its row.
Cell figure_cell(const MetricContext& context, const Metric& metric, const Chip& chip);
/// The same, with its source where one alone gives it.
Cell cited_cell(const MetricContext& context, const Metric& metric, const Chip& chip);
/// Explains the marks that the table uses.
std::string legend_of(const TableSpec& table, const Chip* baseline = nullptr);
Column chip_column(const StudyResults& results, const Chip& chip);

/// One line on the terms of the comparison.
std::string basis_line(const StudyResults& results);

} // namespace ridgepoint
