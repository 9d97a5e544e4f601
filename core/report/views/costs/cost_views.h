// The options' costs, energy and certainty as tables and charts.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// A column for each chip's best option, best first.
TableSpec cost_table(const StudyResults& results);
/// Those that some chip is offered in, in the order in which they are shown.
std::vector<Way> ways_on_offer(const StudyResults& results);
/// That option's chip, or API, in that way. Null if there is none.
const Option* in_way(const WorkloadPlan& workload_plan, const Option& finalist, Way way);
/// Each chip's best option in each pricing model.
TableSpec ways_table(const StudyResults& results);
/// Each chip's cheapest few options and the cheapest APIs, with their prices, dates and standing.
TableSpec offers_table(const StudyResults& results);
/// It has no rows until the background results are in, or unless the study has scenarios.
TableSpec scenario_table(const StudyResults& results);

/// The cost model's inputs, each with its source or as an assumption.
std::vector<Citation> cost_inputs(const StudyResults& results);

ChartSpec ways_chart(const StudyResults& results);
ChartSpec totals_chart(const StudyResults& results);
ChartSpec range_chart(const StudyResults& results);
ChartSpec cumulative_chart(const StudyResults& results);
ChartSpec cost_speed_chart(const StudyResults& results);
ChartSpec efficiency_chart(const StudyResults& results);

ChartSpec chance_chart(const StudyResults& results);
/// These need the background results.
ChartSpec crossover_chart(const StudyResults& results);
ChartSpec tornado_chart(const StudyResults& results);
ChartSpec sweep_chart(const StudyResults& results, ChartKind kind);

} // namespace ridgepoint
