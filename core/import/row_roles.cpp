#include "core/import/row_roles.h"

#include "core/io/delimited.h"

#include <set>

namespace ridgepoint {
namespace {

/// "Min" and "Max" count only alone, because chips have them in their names.
bool names_total(std::string_view name) {
    constexpr std::array totals{"total", "totals", "subtotal", "grandtotal", "sum", "average", "avg", "mean", "median"};
    const Strings words = words_of(name);
    return contains(std::array{"min", "max", "minimum", "maximum"}, squashed(name)) ||
           (!words.empty() && (contains(totals, words.front()) || contains(totals, words.back())));
}

bool is_heading(const Strings& cells) {
    return std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty(); }) == 1;
}

/// Outside Markdown, a header shows in having different words where the table has figures: mostly known words, or
/// several after a gap.
bool is_header(const Sheet& sheet, const ImportPlan& plan, std::size_t place) {
    const SheetRow& row = sheet.rows[place];
    if (row.is_markdown_header || has_figure(row.cells)) {
        return row.is_markdown_header;
    }
    std::set<std::string> misplaced;
    for (std::size_t index = 0; index < std::min(row.cells.size(), plan.columns.size()); ++index) {
        const Meaning* meaning = plan.columns[index].meaning;
        if (meaning != nullptr && !meaning->unit.empty() && !means_unknown(row.cells[index]) &&
            row.cells[index].size() > 2) {
            misplaced.insert(row.cells[index]);
        }
    }
    const auto is_known = [&](const std::string& cell) { return understand(cell, plan.kind).meaning != nullptr; };
    const SheetRow& above = sheet.rows[place - 1];
    const bool follows_gap = above.number + 1 < row.number || is_heading(above.cells);
    return (misplaced.size() > 1 && follows_gap) ||
           (!misplaced.empty() && 2 * std::ranges::count_if(row.cells, is_known) > std::ssize(row.cells));
}

} // namespace

bool has_figure(const Strings& cells) {
    return std::ranges::any_of(cells, [](const std::string& cell) { return split_amount(cell).has_value(); });
}

RowRole role_of(const Sheet& sheet, const ImportPlan& plan, std::size_t place) {
    const Strings& header = sheet.rows[plan.header].cells;
    const Strings& cells = sheet.rows[place].cells;
    if (cells == header || is_header(sheet, plan, place)) {
        return mapped(cells, lower) == mapped(header, lower) ? RowRole::same_header : RowRole::other_header;
    }
    const auto key = static_cast<std::size_t>(
        std::ranges::find(plan.columns, meanings_of(plan.kind).data(), &ColumnReading::meaning) - plan.columns.begin());
    if (names_total(key < cells.size() && !cells[key].empty() ? cells[key] : cells.front())) {
        return RowRole::total;
    }
    return is_heading(cells) && !is_heading(header) ? RowRole::heading : RowRole::record;
}

} // namespace ridgepoint
