// A plan as tables and charts. A table has no rows unless the plan is priced, which a chart needs.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "core/report/spec/table_spec.h"
#include "core/study/study_results.h"

namespace ridgepoint {

/// Which workload runs where, and then the costs that they share.
TableSpec placement_table(const StudyResults& results);
TableSpec cash_table(const StudyResults& results);
/// Each workload's peak and base, and the site's power, in each year.
TableSpec capacity_table(const StudyResults& results);
TableSpec baselines_table(const StudyResults& results);
TableSpec stress_table(const StudyResults& results);
/// What is bought and reserved, by year, with the most that is rented by use.
TableSpec bill_of_materials(const StudyResults& results);
struct FirstOrders {
    TableSpec table;
    Usd total;
};
/// The same for the first year alone, in the few columns that suit a slide.
FirstOrders first_year_orders(const StudyResults& results);

ChartSpec cash_chart(const StudyResults& results);
ChartSpec baselines_chart(const StudyResults& results);
ChartSpec site_chart(const StudyResults& results);
/// These two are of the workload that is shown.
ChartSpec capacity_chart(const StudyResults& results);
ChartSpec day_chart(const StudyResults& results);

/// What a baseline costs, or why it has no cost.
std::string outcome_of(const StudyResults& results, const Baseline& baseline);

} // namespace ridgepoint
