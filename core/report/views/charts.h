// The results as charts.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

ChartSpec chart_of(const StudyResults& results, const ChartRequest& request);

/// One sentence on what it means for the decision.
std::string meaning_of(const StudyResults& results, ChartKind kind);

/// Whether the chart has nothing to draw until the background results are in.
bool needs_background(const StudyResults& results, ChartKind kind);

/// Each chip's score, with its range.
ChartSpec score_chart(const StudyResults& results);
ChartSpec contributions_chart(const StudyResults& results);
ChartSpec radar_chart(const StudyResults& results);
ChartSpec metric_bars(const StudyResults& results, const Metric& metric);
ChartSpec roofline_chart(const StudyResults& results);
ChartSpec scatter_chart(const StudyResults& results, const ChartRequest& request);
ChartSpec generations_chart(const StudyResults& results, const ChartRequest& request);

/// The indices of the points that no other beats on both axes, from left to right.
std::vector<std::size_t> pareto_frontier(const std::vector<Point>& points, Better x, Better y);

/// The one that shows why the recommendation wins.
ChartRequest lead_chart(const StudyResults& results);

} // namespace ridgepoint
