#include "core/base/delimited.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/row_scanner.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

constexpr std::size_t most_rows = 200'000;

/// Advances to the row that names `key_column` among others, and returns its squashed cells.
std::optional<Strings> seek_header(RowScanner& scanner, std::string_view key_column) {
    while (!scanner.at_end() && scanner.line() <= most_title_rows) {
        const Result<Strings> row = scanner.next_row();
        if (!row) {
            break;
        }
        if (Strings columns = mapped(*row, squashed); columns.size() > 1 && contains(columns, squashed(key_column))) {
            return columns;
        }
    }
    return std::nullopt;
}

bool has_decimal_comma(const std::string& cell) {
    return std::ranges::count(cell, ',') == 1 && !parse_number(cell) &&
           parse_number(replaced(replaced(cell, ".", " "), ",", "."));
}

Result<std::vector<Record>> read_body(RowScanner& scanner, const std::shared_ptr<Record::Header>& header) {
    for (const std::string& column : header->columns) {
        if (!column.empty() && std::ranges::count(header->columns, column) > 1) {
            return fail("{}: the header names the column {} twice", header->file, in_quotes(column));
        }
    }
    std::vector<Record> records;
    while (!scanner.at_end()) {
        const std::size_t line = scanner.line();
        Result<Strings> cells = scanner.next_row();
        if (!cells) {
            return fail("{}, {}", header->file, cells.error().message);
        }
        if (!cells->empty()) {
            header->decimal_comma = header->decimal_comma || std::ranges::any_of(*cells, has_decimal_comma);
            records.emplace_back(header, std::move(*cells), line);
        }
        if (records.size() > most_rows) {
            return fail("{}: it has more than the limit of {}", header->file, counted(most_rows, "row"));
        }
    }
    return records;
}

} // namespace

bool means_unknown(std::string_view cell) {
    return cell.size() < 8 && contains(std::array{"", "-", "--", "–", "—", "−", "?", "n/a", "na", "n.a.", "#n/a",
                                                  "null", "unknown", "tbd", "tba"},
                                       lower(cell));
}

Record::Record(std::shared_ptr<const Header> header, Strings cells, std::size_t line)
    : header_(std::move(header)), cells_(std::move(cells)), line_(line) {}

std::string Record::text(std::string_view column) const {
    const Strings& columns = header_->columns;
    const auto index = static_cast<std::size_t>(std::ranges::find(columns, squashed(column)) - columns.begin());
    return index < std::min(columns.size(), cells_.size()) && !means_unknown(cells_[index]) ? cells_[index] : "";
}

std::string Record::required_text(std::string_view column) const {
    std::string cell = text(column);
    if (cell.empty()) {
        refuse(column, phrase("is missing"));
    }
    return cell;
}

double Record::number(std::string_view column, Range valid, bool whole) const {
    std::string cell = required_text(column);
    // In a column of whole numbers, "1.000" is a thousand wherever points group digits, and 1 wherever they do not.
    if (!header_->decimal_comma && whole && cell.size() > 4 && cell.find('.') == cell.size() - 4 &&
        cell.find_first_of("kKMBTeE") == std::string::npos) {
        refuse(column, say("{} is ambiguous: write it without the point", in_quotes(cell)));
    }
    if (header_->decimal_comma) {
        cell = replaced(replaced(cell, ".", " "), ",", ".");
    }
    const Result<double> value = parse_number_in(cell, valid, whole);
    if (!value) {
        refuse(column, value.error().message);
    }
    return *value;
}

std::optional<double> Record::optional_number(std::string_view column, Range valid, bool whole) const {
    return text(column).empty() ? std::nullopt : std::optional(number(column, valid, whole));
}

void Record::check_width() const {
    if (cells_.size() > header_->columns.size()) {
        refuse(phrase("the row"), say("has {} cells but the header has {}", cells_.size(), header_->columns.size()));
    }
}

void Record::refuse(std::string_view column, std::string_view cause) const {
    reject("{} {}: {} {}", header_->file.empty() ? phrase("Row") : header_->file + phrase(", line"), line_, column,
           cause);
}

Result<std::vector<Record>> read_records(std::string_view text, const std::string& file, std::string_view key_column) {
    for (const char separator : cell_separators) {
        RowScanner scanner(text, separator);
        if (std::optional<Strings> columns = seek_header(scanner, key_column)) {
            return read_body(scanner, std::make_shared<Record::Header>(Record::Header{file, std::move(*columns)}));
        }
    }
    return fail("{}: no header row with the column {} was found", file, key_column);
}

std::vector<Record> read_records(const DataFile& file, std::string_view key_column) {
    std::vector<Record> records = required(read_records(file.text, file.name(), key_column));
    std::ranges::for_each(records, &Record::check_width);
    return records;
}

std::string delimited_line(const Strings& cells, char separator) {
    const auto escaped = [separator](std::string cell) {
        if (cell.find_first_of("=+-@\t\r") == 0 && !parse_number(cell)) {
            cell.insert(0, "'");
        }
        if (cell.find_first_of(std::string{separator, '"', '\n', '\r'}) != std::string::npos) {
            cell = '"' + replaced(cell, "\"", "\"\"") + '"';
        }
        return cell;
    };
    return joined(mapped(cells, escaped), {&separator, 1}) + "\n";
}

} // namespace ridgepoint
