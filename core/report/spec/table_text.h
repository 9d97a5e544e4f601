// A table as text: for a terminal, a spreadsheet or a document.
#pragma once

#include "core/base/text.h"
#include "core/report/spec/table_spec.h"

namespace ridgepoint {

/// The corner, then each column's title with its unit.
Strings header_of(const TableSpec& table);
/// With its star and its detail.
std::string decorated(const Cell& cell);
/// What the row's bare numbers leave unsaid: estimates, ranges and whose figure it is.
std::string marks_of(const TableSpec& table, const Row& row);

/// In aligned columns.
std::string to_plain_text(const TableSpec& table);
/// Numbers are unrounded and bare, and unknowns are empty. A last column keeps the marks that this drops.
std::string to_delimited(const TableSpec& table, char separator = ',');
std::string to_html(const TableSpec& table);

} // namespace ridgepoint
