// What the tables of chips' figures share.
#pragma once

#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// One figure, without what depends on the other chips in its row.
Cell figure_cell(const MetricContext& context, const Metric& metric, const Chip& chip);

/// The same, with its source where one alone gives it.
Cell cited_cell(const MetricContext& context, const Metric& metric, const Chip& chip);

/// Explains the marks that the table uses.
std::string legend_of(const TableSpec& table, const Chip* baseline = nullptr);

Column chip_column(const StudyResults& results, const Chip& chip);

} // namespace ridgepoint
