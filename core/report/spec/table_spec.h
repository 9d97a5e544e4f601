// A table described for any medium.
#pragma once

#include "core/base/numbers.h"
#include "core/base/range.h"
#include "core/base/text.h"
#include "core/report/spec/ink.h"

#include <algorithm>
#include <optional>

namespace ridgepoint {

struct Cell {
    std::string text;
    std::string detail;          ///< A smaller second line: a ratio, a provider.
    std::optional<double> value; ///< The unrounded number, for spreadsheets.
    std::optional<Range>
        bar; ///< Shares of the cell's width: firm up to `low`, possible up to `high`. Over 1 is off the scale.
    bool best = false;
    bool muted = false;
    FigureRef ref;
    std::string source; ///< Where one source alone gives the figure.
    /// What its marks stand for.
    bool estimate = false;
    bool incomparable = false;
    bool owned = false;
};

/// For what is unknown, or does not apply.
inline Cell dash_cell() {
    return {.text = std::string(unknown_mark), .muted = true};
}

struct Column {
    std::string title;
    std::string subtitle;
    std::optional<Ink> ink;
    bool words = false; ///< Aligned left.
    double width = 1;   ///< Relative to the other columns.
    std::string help;
};

inline Column word_column(std::string title, double width = 1) {
    return {.title = std::move(title), .words = true, .width = width};
}

struct Row {
    std::string label;
    std::string unit;
    std::string help;
    std::optional<Ink> ink;
    bool strong = false;
    std::vector<Cell> cells; ///< None for a group's heading.
    FigureRef ref;

    bool is_heading() const { return cells.empty(); }
    bool has_second_line() const {
        return std::ranges::any_of(cells, [](const Cell& cell) { return cell.bar || !cell.detail.empty(); });
    }
    std::string full_label() const { return unit.empty() ? label : label + " (" + unit + ")"; }
};

struct TableSpec {
    std::string corner;
    std::vector<Column> columns;
    std::vector<Row> rows;
    std::string note;
    std::string title;   ///< Names it where it stands alone, as on a workbook's sheet.
    std::string meaning; ///< For the decision. A report prints it beneath the table.

    /// Words that follow a number need an indent, or would run into it.
    bool words_follow_number(std::size_t column) const {
        return column > 0 && columns[column].words && !columns[column - 1].words;
    }
};

} // namespace ridgepoint
