// Tells a table's records from its totals, its headings and the headers of other tables.
#pragma once

#include "core/import/import.h"

namespace ridgepoint {

enum class RowRole { record, total, heading, same_header, other_header };

/// Of a row below the header, by its place in the sheet.
RowRole role_of(const Sheet& sheet, const ImportPlan& plan, std::size_t place);
/// Whether any cell starts with a number.
bool has_figure(const Strings& cells);

} // namespace ridgepoint
