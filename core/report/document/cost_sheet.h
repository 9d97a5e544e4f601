// The orders of the plan and of its alternatives, with how each cost item follows the inputs of a spreadsheet.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

struct CostSheet {
    /// One order, or all the years of one that is renewed.
    struct Column {
        std::string item;
        std::string terms;
        double count = 0; ///< Chips, at the peak. Zero for an API, and for software.
        double price = 0;
        std::string price_unit;
        double years = 0;      ///< For which it is had.
        double term_years = 0; ///< Of a reservation, which is paid in whole terms.
        bool ends_with_run = false;
        std::vector<double> amounts;      ///< By `CostItem`.
        std::vector<double> load_amounts; ///< The parts of those that are in proportion to the load.
    };
    struct Choice {
        std::string name;
        std::vector<Column> columns;
        double total = 0;
    };

    std::string currency;
    double years = 1;
    std::optional<double> mean_load; ///< In per cent of the peak. Nothing for work that comes in runs.
    double life_years = 1;
    double resale_share = 0;
    double cost_of_capital = 0;
    double work_done = 0;  ///< Over the whole period, in the unit of the next. Zero unless one workload has traffic.
    std::string unit_cost; ///< "Cost per image".
    bool work_follows_load = true;
    std::vector<Choice> choices; ///< The plan's is first.
};

CostSheet cost_sheet_of(const StudyResults& results);

} // namespace ridgepoint
