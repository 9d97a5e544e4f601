#include "core/import/sheet.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/catalog/own_chips.h"
#include "core/import/cells/markdown.h"
#include "core/import/columns.h"
#include "core/import/file_kind.h"
#include "core/import/qualifiers.h"
#include "core/import/xlsx_reader.h"
#include "core/io/delimited.h"
#include "core/io/files.h"

#include <span>

namespace ridgepoint {
namespace {

constexpr std::size_t most_cells = 2'000'000;

/// The empty cell before a row's first bar goes.
void take_markdown(Sheet& sheet) {
    for (SheetRow& row : sheet.rows) {
        if (row.cells.size() > 1 && row.cells.front().empty()) {
            row.cells.erase(row.cells.begin());
        }
        row.cells = mapped(row.cells, without_markdown);
    }
}

Sheet text_sheet(std::string_view text) {
    Sheet sheet;
    sheet.separator = separator_of(text, [](const Strings& cells) { return understood_count(cells); });
    bool is_markdown = false;
    read_delimited(text, sheet.separator, [&](DelimitedRow row) {
        const bool is_markdown_rule =
            sheet.separator == '|' && joined(row.cells, "").find_first_not_of("-: ") == std::string::npos;
        is_markdown = is_markdown || is_markdown_rule;
        if (is_markdown_rule && !sheet.rows.empty()) {
            sheet.rows.back().is_markdown_header = true;
        }
        sheet.add(row.number, is_markdown_rule ? Strings() : std::move(row.cells));
    });
    if (is_markdown) {
        take_markdown(sheet);
    }
    return sheet;
}

/// A few letters at the start of a sheet can look like another format's signature.
bool has_known_header(std::string_view contents) {
    return !first_row_where(contents, [](const Strings& cells) { return understood_count(cells) > 1; }).cells.empty();
}

/// Vendors print a row for each figure. Such a sheet names more of them down its first column than along any row.
bool has_chips_as_columns(const Sheet& sheet) {
    Strings down{"name"};
    std::size_t along = 0;
    for (std::size_t place = 0; place < std::min(sheet.rows.size(), most_title_rows); ++place) {
        down.push_back(sheet.rows[place].cells.front());
        along = std::max(along, understood_count(sheet.rows[place].cells));
    }
    // A ledger's rows are called Chips, Price and Network too, so only a chip's main figures count.
    const auto figures = std::ranges::count_if(down, [](const std::string& label) {
        const Meaning* meaning = understand(label, SheetKind::chips).meaning;
        return meaning != nullptr && contains(std::array{"TFLOPS", "TOPS", "GB", "GB/s", "W"}, meaning->unit);
    });
    return figures > 1 && understood_count(down, SheetKind::chips) > along && sheet.rows.size() <= most_columns;
}

/// Rows of one cell are titles, headings and footnotes. They follow the chips, so an unmarked one holds for all.
Sheet turned(const Sheet& sheet) {
    Sheet result{sheet.name};
    std::vector<Strings> chips;
    std::vector<SheetRow> lone;
    for (const SheetRow& row : sheet.rows) {
        if (std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); }) < 2 &&
            !row.cells.front().empty()) {
            lone.push_back(row);
            continue;
        }
        chips.resize(std::max(chips.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            chips[column].resize(result.turned_from.size());
            chips[column].push_back(row.cells[column]);
        }
        result.turned_from.push_back(row.number);
    }
    if (chips.empty()) {
        return sheet;
    }
    if (understood_count(chips.front(), SheetKind::chips) == 0) {
        chips.front().front() = "Name";
    }
    for (std::size_t column = 0; column < chips.size(); ++column) {
        result.add(column + 1, joined(chips[column], "").empty() ? Strings() : chips[column]);
    }
    for (const SheetRow& row : lone) {
        result.add(row.number, row.cells);
    }
    return result;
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

Result<std::vector<Sheet>> read_sheets(std::string_view contents, const std::string& name) {
    const auto read = [contents] {
        if (contents.size() > largest_file_bytes) {
            reject("it is larger than the limit of {} MB", largest_file_bytes / 1'000'000);
        }
        if (!is_workbook(contents) && (kind_of(contents) != FileKind::sheet ||
                                       (!foreign_kind_of(contents).empty() && !has_known_header(contents)))) {
            reject("it is {}, not a table of chips, quotes or measurements", noun_for_file(contents));
        }
        std::vector<Sheet> sheets = is_workbook(contents) ? read_xlsx(contents) : std::vector{text_sheet(contents)};
        std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
        if (sheets.empty()) {
            reject("it is empty");
        }
        for (Sheet& sheet : std::span(sheets).first(std::min(sheets.size(), most_sheets_searched))) {
            if (has_chips_as_columns(sheet)) {
                sheet = turned(sheet);
            }
        }
        return sheets;
    };
    return guarded(read).map_error(std::bind_front(unreadable, name));
}

std::string column_letters(std::size_t index) {
    return (index < 26 ? "" : column_letters(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

} // namespace ridgepoint
