// The leading options' costs, item by item, with how each item follows the inputs that a spreadsheet offers.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

struct CostSheet {
    struct Column {
        std::string fleet;
        std::string terms;
        double count = 0; ///< Chips. Zero for an API.
        double price = 0;
        std::string price_unit;
        double term_years = 0; ///< Of a reservation, which is paid in whole terms.
        bool bought = false;
        bool by_use = false;         ///< Its rent or fees follow the utilisation.
        double idle_power_share = 1; ///< The part of its power bill that does not.
        std::vector<double> amounts; ///< By `CostItem`.
        double total = 0;
    };

    std::string currency;
    double years = 1;
    bool one_run = false;              ///< So its rent does not follow the years.
    std::optional<double> utilisation; ///< In per cent. Nothing for work that comes in runs.
    double life_years = 1;
    double resale_share = 0;
    double cost_of_capital = 0;
    double work_done = 0;  ///< Over the whole period, in the unit of the next. Zero for runs and typed fleets.
    std::string unit_cost; ///< "Cost per image".
    bool work_follows_use = true;
    std::vector<Column> columns;
};

CostSheet cost_sheet_of(const StudyResults& results);

} // namespace ridgepoint
