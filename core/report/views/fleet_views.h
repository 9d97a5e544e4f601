// The ranking's fleets as tables and charts. Each needs a study with a workload.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/report/spec/table_spec.h"
#include "core/report/wording/recommendation.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// A row for each finalist that has a fleet, in the ranking's order.
TableSpec fleet_table(const StudyResults& results);

/// Each option with its cost, and why it lost. They are of `ranking`, which may be the market's.
TableSpec standing_table(const StudyResults& results, const Ranking& ranking,
                         const std::vector<const Option*>& options);

/// The few columns that a slide can hold.
TableSpec options_table(const StudyResults& results, const std::vector<const Option*>& options);

/// For serving: what each finalist's tokens cost, in and out, its cache and its tokens per joule.
TableSpec token_table(const StudyResults& results);

/// The cheapest few that may lead and are not shortlisted. No rows until the market has been searched.
TableSpec alternatives_table(const StudyResults& results);

/// For serving: each user's speed against the chip's total, as the batch grows.
ChartSpec trade_chart(const StudyResults& results);
ChartSpec memory_chart(const StudyResults& results);
/// For serving. It needs the background results.
ChartSpec leader_chart(const StudyResults& results);

/// The charts that suit the workload's kind, in order.
std::vector<ChartRequest> workload_requests(const StudyResults& results);

} // namespace ridgepoint
