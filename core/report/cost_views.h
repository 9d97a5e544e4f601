// Costs, energy and certainty as tables, charts and sentences. Each needs a shortlist.
#pragma once

#include "core/report/chart_spec.h"
#include "core/report/document.h"
#include "core/report/output.h"
#include "core/report/table_spec.h"

namespace ridgepoint {

/// A column for each fleet, cheapest first.
TableSpec cost_table(const Findings& findings);
/// Every rental offer and hosted API, with its date.
TableSpec offers_table(const Findings& findings);
/// No rows unless the study also trains its model.
TableSpec pipeline_table(const Findings& findings);
/// No rows unless the study keeps other scenarios.
TableSpec scenario_table(const Findings& findings);

/// For the leader.
Strings break_even_sentences(const Findings& findings);
/// What would put the runner-up first.
Strings flip_sentences(const Findings& findings);
/// The cost model's inputs, each with its source or as an assumption.
std::vector<Evidence> cost_inputs(const Findings& findings);

ChartSpec totals_chart(const Findings& findings);
ChartSpec cumulative_chart(const Findings& findings);
ChartSpec chance_chart(const Findings& findings);
ChartSpec tornado_chart(const Findings& findings);
ChartSpec cost_speed_chart(const Findings& findings);
ChartSpec efficiency_chart(const Findings& findings);
/// All of these, in order. One with nothing to draw is there too.
std::vector<ChartSpec> cost_charts(const Findings& findings);

Ledger ledger_of(const Findings& findings);
std::string cost_output(const Findings& findings, Format format);

} // namespace ridgepoint
