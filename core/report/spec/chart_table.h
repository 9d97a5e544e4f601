// What a chart shows, as a table: for screen readers, spreadsheets and Markdown.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/report/spec/table_spec.h"

namespace ridgepoint {

TableSpec table_of(const ChartSpec& chart);

/// The label of the point that names the line; empty if none does.
std::string name_of(const PlotChart& chart, const PlotLine& line);
/// Whether it is made of named lines, and not of a cloud of points.
bool is_line_chart(const PlotChart& chart);

} // namespace ridgepoint
