// The sized fleets as tables and charts. Each needs a study with a workload.
#pragma once

#include "core/report/chart_spec.h"
#include "core/report/table_spec.h"
#include "core/study/findings.h"

namespace ridgepoint {

/// A row for each fleet, in the ranking's order.
TableSpec fleet_table(const Findings& findings, const std::vector<RankedFleet>& ranking);
/// The cheapest few that may lead and are not shortlisted. It needs the survey.
TableSpec alternatives_table(const Findings& findings);

ChartSpec fleet_cost_chart(const Findings& findings);
/// For serving: each user's speed against the chip's total, as the batch grows.
ChartSpec trade_chart(const Findings& findings);
ChartSpec memory_chart(const Findings& findings);
/// For serving. It needs the survey.
ChartSpec leader_chart(const Findings& findings);

/// The charts that suit the workload's kind, in order. One that has to wait for the survey is last.
std::vector<ChartRequest> workload_requests(const Findings& findings);
std::vector<ChartSpec> workload_charts(const Findings& findings);

} // namespace ridgepoint
