// The workbook's sheet of costs, whose totals follow its input cells.
#pragma once

#include "core/report/document/cost_sheet.h"
#include "ui/export/spreadsheet.h"

namespace ridgepoint::ui {

void add_ledger(Spreadsheet& book, const CostSheet& sheet);

} // namespace ridgepoint::ui
