// A Document as a workbook: a summary, a cost model with live totals, a sheet for each table, and the sources.
#pragma once

#include "core/report/document/document.h"

namespace ridgepoint::ui {

/// Inside `guarded`.
std::string report_xlsx(const Document& document);

} // namespace ridgepoint::ui
