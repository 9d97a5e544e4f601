// A spreadsheet's cells as text, from delimited text or an XLSX workbook.
#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

namespace ridgepoint {

/// For a header, in a workbook.
inline constexpr std::size_t most_sheets_searched = 20;

struct SheetRow {
    std::size_t number = 0; ///< As the user's spreadsheet or editor shows it.
    Strings cells;
    bool is_markdown_header = false;
};

struct Sheet {
    std::string name; ///< Empty for delimited text.
    char separator = 0;
    std::vector<SheetRow> rows; ///< Only those that hold something.

    /// Inside `guarded`. Skips an empty row, and rejects one that passes the limits.
    void add(std::size_t number, Strings cells);

    std::size_t cell_count = 0;
    /// For a sheet whose chips were columns, and are now its rows: the row in which each of its columns stood.
    std::vector<std::size_t> turned_from;
};

/// A workbook's visible sheets; for text, one sheet. It takes what `contents_of` gives, which an error calls `name`.
Result<std::vector<Sheet>> read_sheets(std::string_view contents, const std::string& name);

/// "A", "Z", "AA".
std::string column_letters(std::size_t index);

} // namespace ridgepoint
