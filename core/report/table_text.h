// A table as text: for a terminal, a spreadsheet or a document.
#pragma once

#include "core/report/table_spec.h"

namespace ridgepoint {

/// In aligned columns.
std::string to_plain_text(const TableSpec& table);
/// Numbers are unrounded and bare, and unknowns are empty. A last column keeps the marks that this drops.
std::string to_delimited(const TableSpec& table, char separator = ',');
std::string to_html(const TableSpec& table);

} // namespace ridgepoint
