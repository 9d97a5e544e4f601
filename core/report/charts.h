// The findings as charts.
#pragma once

#include "core/report/chart_spec.h"
#include "core/study/findings.h"

namespace ridgepoint {

ChartSpec chart_of(const Findings& findings, const ChartRequest& request);

/// Each chip's score, with its range.
ChartSpec score_chart(const Findings& findings);
ChartSpec contributions_chart(const Findings& findings);
ChartSpec radar_chart(const Findings& findings);
ChartSpec metric_bars(const Findings& findings, const Metric& metric);
ChartSpec roofline_chart(const Findings& findings);
ChartSpec scatter_chart(const Findings& findings, const ChartRequest& request);
ChartSpec generations_chart(const Findings& findings, const ChartRequest& request);

/// The indices of the points that no other beats on both axes, from left to right.
std::vector<std::size_t> pareto_frontier(const std::vector<Point>& points, Better x, Better y);

} // namespace ridgepoint
