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
    /// By column: the titles and group headers over it, and its header's footnote.
    std::vector<Strings> columns;
    std::map<std::string, std::string> footnotes; ///< By mark.
};

/// A group header holds until the next in its row.
Qualifiers qualifiers_of(const Sheet& sheet, std::size_t header);

/// Whether it starts with a mark.
bool is_footnote(std::string_view text);
bool says_sparse(std::string_view text);
bool says_per_system(std::string_view text);
/// The code of the currency that it names, such as "EUR". Empty for dollars, and for none.
std::string currency_in(std::string_view text);
/// With a dollar sign in place of any other currency, so that it can be read as a unit.
std::string in_dollars(std::string_view unit);
/// What stands in its brackets, or else its last word.
std::string unit_in(std::string_view group_header);

} // namespace ridgepoint
