// What the tables and charts of options share.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// It stays the same while the option's count and cost change.
FigureRef ref_to(const Option& option);

/// In the study's plan, or else the market's. Null if it is no longer there.
const Option* option_for(const StudyResults& results, const FigureRef& ref);

/// In the study's currency, whose name is left to the row's or column's label.
Cell money_cell(const CostSettings& costs, Usd amount, std::string detail = {});

/// For a year or a run, starred for the recommendation and muted for an option that is not eligible.
Cell cost_cell(const WorkloadPlan& workload_plan, const Option& option, std::string detail = {});

/// "Annual cost (TCO)" or "Cost of a run".
std::string cost_heading(const CostModel& model);

/// The same without "(TCO)".
std::string short_cost_heading(const CostModel& model);

Axis money_axis(const CostSettings& costs, const std::string& label, bool log);

inline constexpr Phrase unmeasured_note = Phrase("⚠ marks an estimate with no benchmark of comparable work.");

} // namespace ridgepoint
