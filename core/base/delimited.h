// Delimited text (CSV and its kin), read into rows whose cells are found by column name.
#pragma once

#include "core/base/data_files.h"
#include "core/base/range.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <memory>
#include <optional>

namespace ridgepoint {

/// One row of a table. Its reads reject a wrong cell by file, line and column: use them inside `guarded`.
class Record {
public:
    struct Header {
        std::string file;
        Strings columns;            ///< Squashed, so that "Chip ID" finds "chip_id".
        bool decimal_comma = false; ///< Some cell can only be read that way.
    };

    Record(std::shared_ptr<const Header> header, Strings cells, std::size_t line);

    std::size_t line() const { return line_; }

    /// Empty where the cell or the column is absent.
    std::string text(std::string_view column) const;
    std::string required_text(std::string_view column) const;
    double number(std::string_view column, Range valid, bool whole = false) const;
    std::optional<double> optional_number(std::string_view column, Range valid, bool whole = false) const;
    /// Rejects a row with more cells than the header has columns, whose cells have probably slipped.
    void check_width() const;
    [[noreturn]] void refuse(std::string_view column, std::string_view cause) const;

private:
    std::shared_ptr<const Header> header_;
    Strings cells_;
    std::size_t line_;
};

/// Reads rows separated by commas, semicolons, tabs or bars. The header is the first row that has `key_column`;
/// titles above it and empty rows are skipped.
Result<std::vector<Record>> read_records(std::string_view text, const std::string& file, std::string_view key_column);
/// As above for one of the program's own tables, inside `guarded`.
std::vector<Record> read_records(const DataFile& file, std::string_view key_column);

/// One line of delimited text, with its newline. Text that a spreadsheet would run as a formula is made inert.
std::string delimited_line(const Strings& cells, char separator = ',');

/// Whether the cell is empty, a dash, "n/a" or the like.
bool means_unknown(std::string_view cell);

} // namespace ridgepoint
