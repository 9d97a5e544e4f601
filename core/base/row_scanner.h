// Splits delimited text into rows of cells, one row at a time.
#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

namespace ridgepoint {

inline constexpr std::size_t most_title_rows = 50;
inline constexpr std::size_t most_columns = 2000;
inline constexpr std::string_view cell_separators = ",;\t|";

class RowScanner {
public:
    RowScanner(std::string_view text, char separator);

    bool at_end() const { return rest_.empty(); }
    /// On which the next row starts.
    std::size_t line() const { return line_; }
    /// As a spreadsheet numbers it: a line break inside a cell starts no new row.
    std::size_t row() const { return line_ - breaks_in_cells_; }
    /// Trimmed, and without empty cells at the end.
    Result<Strings> next_row();

private:
    bool take(std::string_view prefix);
    bool take_line_end();
    void skip_empty_rows();
    bool read_quoted(std::string& cell);

    std::string_view rest_;
    char separator_;
    std::size_t line_ = 1;
    std::size_t breaks_in_cells_ = 0;
};

} // namespace ridgepoint
