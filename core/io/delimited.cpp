#include "core/io/delimited.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"

namespace ridgepoint {
namespace {

class RowScanner {
public:
    RowScanner(std::string_view text, char separator, std::size_t line = 1);

    bool at_end() const { return rest_.empty(); }
    std::size_t left() const { return rest_.size(); }
    bool too_wide() const { return too_wide_; }
    std::size_t line() const { return line_; }
    Result<DelimitedRow> next_row();

private:
    bool take(std::string_view prefix);
    bool take_line_end();
    void skip_empty_rows();
    bool read_quoted(std::string& cell);

    std::string_view rest_;
    char separator_;
    std::size_t line_;
    std::size_t breaks_in_cells_ = 0;
    bool too_wide_ = false;
};

RowScanner::RowScanner(std::string_view text, char separator, std::size_t line)
    : rest_(text), separator_(separator), line_(line) {
    skip_empty_rows();
}

Result<DelimitedRow> RowScanner::next_row() {
    const std::size_t first_line = line_;
    const std::size_t number = line_ - breaks_in_cells_;
    const auto ends_cell = [this](char c) { return c == separator_ || c == '\r' || c == '\n'; };
    Strings cells;
    cells.reserve(4);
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
            too_wide_ = true;
            return fail("line {}: it has more than the limit of {}", first_line, counted(most_columns, "column"));
        }
        cells.resize(cells.size() + std::exchange(empty_run, 0));
        cells.emplace_back(trimmed(cell));
    } while (take({&separator_, 1}));
    take_line_end();
    skip_empty_rows();
    return DelimitedRow{first_line, number, std::move(cells)};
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
        const auto* const stop = std::ranges::find_if(rest_, [](char c) { return c == '"' || c == '\r' || c == '\n'; });
        if (const auto plain = static_cast<std::size_t>(stop - rest_.begin()); plain > 0) {
            cell += rest_.substr(0, plain);
            rest_.remove_prefix(plain);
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

} // namespace

char separator_of(std::string_view text, const std::function<std::size_t(const Strings&)>& known_headers) {
    char best = ',';
    std::pair<std::size_t, std::size_t> best_merit;
    for (const char separator : {',', ';', '\t', '|'}) {
        RowScanner scanner(text.substr(0, 1'000'000), separator);
        for (std::size_t seen = 0; seen < most_title_rows && !scanner.at_end(); ++seen) {
            const Result<DelimitedRow> row = scanner.next_row();
            if (!row) {
                // Reading it that way names the true fault.
                if (scanner.too_wide() && best_merit.first == 0) {
                    best_merit.second = most_columns;
                    best = separator;
                }
                break;
            }
            if (const std::pair merit(known_headers(row->cells), row->cells.size()); merit > best_merit) {
                best_merit = merit;
                best = separator;
            }
        }
    }
    return best;
}

FoundRow first_row_where(std::string_view text, const std::function<bool(const Strings&)>& test) {
    FoundRow found;
    found.separator = separator_of(text, [&](const Strings& cells) -> std::size_t {
        const bool is_first = found.cells.empty() && test(cells);
        if (is_first) {
            found.cells = cells;
        }
        return is_first ? 1 : 0;
    });
    return found;
}

void read_delimited(std::string_view text, char separator, const std::function<void(DelimitedRow)>& take,
                    std::size_t line) {
    for (RowScanner scanner(text, separator, line); !scanner.at_end();) {
        if (DelimitedRow row = required(scanner.next_row()); !row.cells.empty()) {
            take(std::move(row));
        }
    }
}

std::size_t read_whole_rows(std::string_view text, char separator, std::size_t& line,
                            const std::function<void(DelimitedRow)>& take) {
    std::size_t used = 0;
    for (RowScanner scanner(text, separator, line); !scanner.at_end();) {
        Result<DelimitedRow> row = scanner.next_row();
        if (scanner.at_end()) {
            break;
        }
        if (DelimitedRow whole = required(std::move(row)); !whole.cells.empty()) {
            take(std::move(whole));
        }
        used = text.size() - scanner.left();
        line = scanner.line();
    }
    return used;
}

std::string delimited_line(const Strings& cells, char separator) {
    const auto escaped = [separator](std::string cell) {
        if (cell.find_first_of("=+-@\t\r") == 0 && !parse_number(cell)) {
            cell.insert(cell.begin(), '\'');
        }
        if (cell.find_first_of(std::string{separator, '"', '\n', '\r'}) != std::string::npos) {
            cell = '"' + replaced(cell, "\"", "\"\"") + '"';
        }
        return cell;
    };
    return joined(mapped(cells, escaped), {&separator, 1}) + "\n";
}

bool means_unknown(std::string_view cell) {
    using namespace std::string_view_literals;
    constexpr std::array marks{""sv,   "-"sv,    "--"sv,   "–"sv,    "—"sv,   "−"sv,       "?"sv,   "n/a"sv,
                               "na"sv, "n.a."sv, "#n/a"sv, "null"sv, "nan"sv, "unknown"sv, "tbd"sv, "tba"sv};
    return cell.size() < 8 && std::ranges::find(marks, std::string_view(lower(cell))) != marks.end();
}

} // namespace ridgepoint
