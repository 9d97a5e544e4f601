#include "core/base/row_scanner.h"

#include <algorithm>

namespace ridgepoint {

RowScanner::RowScanner(std::string_view text, char separator) : rest_(text), separator_(separator) {
    skip_empty_rows();
}

Result<Strings> RowScanner::next_row() {
    const std::size_t first_line = line_;
    const auto ends_cell = [this](char c) { return c == separator_ || c == '\r' || c == '\n'; };
    Strings cells;
    std::size_t empty_run = 0;
    do {
        std::string cell;
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        if (take("\"") && !read_quoted(cell)) {
            return fail("line {}: a quotation mark is never closed", first_line);
        }
        const auto end = static_cast<std::size_t>(std::ranges::find_if(rest_, ends_cell) - rest_.begin());
        cell += rest_.substr(0, end);
        rest_.remove_prefix(end);
        if (cell.empty() || trimmed(cell).empty()) {
            ++empty_run;
            continue;
        }
        if (cells.size() + empty_run >= most_columns) {
            return fail("line {}: it has more than the limit of {}", first_line, counted(most_columns, "column"));
        }
        cells.resize(cells.size() + std::exchange(empty_run, 0));
        cells.emplace_back(trimmed(cell));
    } while (take({&separator_, 1}));
    take_line_end();
    skip_empty_rows();
    return cells;
}

bool RowScanner::take(std::string_view prefix) {
    const bool found = rest_.starts_with(prefix);
    rest_.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool RowScanner::take_line_end() {
    const bool found = take("\r\n") || take("\n") || take("\r");
    line_ += found ? 1 : 0;
    return found;
}

void RowScanner::skip_empty_rows() {
    std::size_t next_row_at = 0;
    for (std::size_t at = 0; at < rest_.size(); ++at) {
        const char c = rest_[at];
        if (c == '\n' || (c == '\r' && !rest_.substr(at).starts_with("\r\n"))) {
            next_row_at = at + 1;
            ++line_;
        } else if (c != separator_ && c != ' ' && c != '\r') {
            break;
        }
    }
    rest_.remove_prefix(next_row_at);
}

bool RowScanner::read_quoted(std::string& cell) {
    while (!at_end()) {
        if (const char c = rest_.front(); c != '"' && c != '\r' && c != '\n') {
            cell += c;
            rest_.remove_prefix(1);
        } else if (take("\"\"")) {
            cell += '"';
        } else if (take_line_end()) {
            cell += '\n';
            ++breaks_in_cells_;
        } else {
            return take("\"");
        }
    }
    return false;
}

} // namespace ridgepoint
