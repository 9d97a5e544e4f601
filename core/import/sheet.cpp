#include "core/import/sheet.h"

#include "core/base/translation.h"
#include "core/catalog/own_chips.h"
#include "core/import/columns.h"
#include "core/import/xlsx_reader.h"
#include "core/io/delimited.h"
#include "core/io/encoding.h"
#include "core/io/files.h"

namespace ridgepoint {
namespace {

constexpr std::size_t most_cells = 2'000'000;

Sheet text_sheet(std::string_view bytes) {
    Sheet sheet;
    const std::string text = required(decode_text(bytes, sheet.notices));
    sheet.separator = separator_of(text, [](const Strings& cells) { return understood_count(cells); });
    read_delimited(text, sheet.separator, [&](DelimitedRow row) { sheet.add(row.number, std::move(row.cells)); });
    return sheet;
}

} // namespace

void Sheet::add(std::size_t number, Strings cells) {
    cell_count += cells.size();
    if (rows.size() >= most_own_chips + most_title_rows && !cells.empty()) {
        reject("it has more rows than the limit of {}", counted(most_own_chips, "chip"));
    }
    if (cell_count > most_cells) {
        reject("it has more than the limit of {}", counted(most_cells, "cell"));
    }
    if (!cells.empty()) {
        rows.push_back({number, std::move(cells)});
    }
}

Result<std::vector<Sheet>> read_sheets(std::string_view bytes, const std::string& name) {
    const auto read = [bytes] {
        if (bytes.size() > largest_file_bytes) {
            reject("it is larger than the limit of {} MB", largest_file_bytes / 1'000'000);
        }
        if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
            reject("it is an old or password-protected Excel file: save it as XLSX or CSV, with no password");
        }
        std::vector<Sheet> sheets = bytes.starts_with("PK\x03\x04") ? read_xlsx(bytes) : std::vector{text_sheet(bytes)};
        std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
        if (sheets.empty()) {
            reject("it is empty");
        }
        return sheets;
    };
    return guarded(read).map_error(
        [&](const Error& error) { return Error{say("Cannot read {}: {}", name, error.message)}; });
}

std::string column_letters(std::size_t index) {
    return (index < 26 ? "" : column_letters(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

} // namespace ridgepoint
