// Reads an XLSX workbook's cells as the text that they show.
#pragma once

#include "core/import/sheet.h"

namespace ridgepoint {

/// Inside `guarded`. Dates become ISO dates, and a unit or currency in a cell's format follows its number.
std::vector<Sheet> read_xlsx(std::string_view bytes);

} // namespace ridgepoint
