// The exhibits about several workloads or a fleet that changes, which the board's and the report's sections share.
#pragma once

#include "core/report/document/section_writer.h"

namespace ridgepoint {

/// That chart for each of the most expensive few workloads that have traffic. Returns their indices.
std::vector<std::size_t> add_for_busiest(SectionWriter& out, const StudyResults& results, ChartKind kind,
                                         std::size_t most);

std::string placement_headline(const StudyResults& results);
/// With each workload's load today under its name, and only the first year and the last.
TableSpec placement_for_slide(const StudyResults& results, std::size_t most_rows);

} // namespace ridgepoint
