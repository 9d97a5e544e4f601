// What a sheet says of its figures outside their own cells: in titles, group headers and footnotes.
#pragma once

#include "core/import/sheet.h"

#include <map>

namespace ridgepoint {

/// "1,979*" is "1,979" and "*".
struct Marked {
    std::string text;
    std::string mark;
};
Marked split_mark(std::string_view cell);
/// With its digits raised, so that they cannot be read as part of a number.
std::string as_superscript(std::string_view text);

struct Qualifiers {
    /// By column: the titles and group headers over it, its header's footnote, and unmarked notes under the table.
    std::vector<Strings> columns;
    /// Headings within the table, by their row's number. Each holds until the next.
    std::map<std::size_t, std::string> sections;
    std::map<std::string, std::string> footnotes; ///< By mark.
};

/// A group header holds until the next in its row.
Qualifiers qualifiers_of(const Sheet& sheet, std::size_t header);

bool says_sparse(std::string_view text);
bool says_per_system(std::string_view text);
bool says_per_chip(std::string_view text);
/// Without "per chip", "/GPU" and the like, in any letter case.
std::string without_per_chip(std::string_view text);
/// The cell, or its header, by which a row calls its own rates sparse. Empty if it does not.
std::string sparse_remark(const Strings& headers, const Strings& cells);
/// The thousands or millions of dollars that it names; else what stands in its brackets; else its last word.
std::string unit_in(std::string_view group_header);

} // namespace ridgepoint
