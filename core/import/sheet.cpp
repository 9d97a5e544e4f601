#include "core/import/sheet.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/row_scanner.h"
#include "core/base/translation.h"
#include "core/catalog/own_chips.h"
#include "core/import/columns.h"
#include "core/import/xlsx_reader.h"

namespace ridgepoint {
namespace {

constexpr std::size_t most_cells = 2'000'000;

/// The separator under which some early row has the most headers that are understood.
char separator_of(std::string_view text) {
    char best = ',';
    std::pair<std::size_t, std::size_t> best_merit;
    for (const char separator : cell_separators) {
        RowScanner scanner(text.substr(0, 1'000'000), separator);
        for (std::size_t row = 0; row < most_title_rows && !scanner.at_end(); ++row) {
            const Result<Strings> cells = scanner.next_row();
            if (!cells) {
                break;
            }
            if (const std::pair merit(understood_count(*cells), cells->size()); merit > best_merit) {
                best_merit = merit;
                best = separator;
            }
        }
    }
    return best;
}

Sheet read_delimited(std::string_view bytes) {
    const std::string text = required(decode_text(bytes));
    Sheet sheet{.separator = separator_of(text)};
    for (RowScanner scanner(text, sheet.separator); !scanner.at_end();) {
        const std::size_t number = scanner.row();
        sheet.add(number, required(scanner.next_row()));
    }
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
        std::vector<Sheet> sheets = bytes.starts_with("PK\x03\x04") ? read_xlsx(bytes) : std::vector<Sheet>();
        if (!bytes.starts_with("PK\x03\x04")) {
            sheets.push_back(read_delimited(bytes));
        }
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
