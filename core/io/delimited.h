// Delimited text, CSV and its kin, as rows of cells.
#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <functional>

namespace ridgepoint {

inline constexpr std::size_t most_title_rows = 50;
inline constexpr std::size_t most_columns = 2000;

struct DelimitedRow {
    std::size_t line = 0;   ///< On which it starts.
    std::size_t number = 0; ///< As a spreadsheet counts: a line break inside a cell starts no new row.
    Strings cells;          ///< Trimmed, and without empty cells at the end.
};

/// Of comma, semicolon, tab and bar, the one under which some early row has the most `known_headers`.
char separator_of(std::string_view text, const std::function<std::size_t(const Strings&)>& known_headers);
struct FoundRow {
    char separator = ',';
    Strings cells; ///< Empty where there is no such row.
};
/// The first of the early rows that passes the test, under any separator.
FoundRow first_row_where(std::string_view text, const std::function<bool(const Strings&)>& test);
/// Gives `take` each row that holds something. Inside `guarded`.
void read_delimited(std::string_view text, char separator, const std::function<void(DelimitedRow)>& take,
                    std::size_t line = 1);

/// The same for text that more will follow, whose first line is `line`. A row that may be unfinished is left.
/// Returns the bytes that it used, and moves `line` past them.
std::size_t read_whole_rows(std::string_view text, char separator, std::size_t& line,
                            const std::function<void(DelimitedRow)>& take);

/// One line of delimited text, with its newline. Text that a spreadsheet would run as a formula is made inert.
std::string delimited_line(const Strings& cells, char separator = ',');

/// Whether the cell is empty, a dash, "n/a" or the like.
bool means_unknown(std::string_view cell);

} // namespace ridgepoint
