#include "core/import/row_reader.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/import/units.h"
#include "core/io/delimited.h"
#include "core/planning/levers.h"

#include <charconv>

namespace ridgepoint {

std::size_t RowReader::column_of(std::string_view meaning) const {
    const auto means = [meaning](const ColumnReading& column) {
        return column.meaning && column.meaning->id == meaning;
    };
    return static_cast<std::size_t>(std::ranges::find_if(plan_.columns, means) - plan_.columns.begin());
}

std::string RowReader::text(std::string_view meaning) const {
    const std::size_t column = column_of(meaning);
    if (column >= std::min(plan_.columns.size(), row_.cells.size()) || means_unknown(row_.cells[column])) {
        return {};
    }
    const std::string cell = replaced(row_.cells[column], "\u00A0", " ");
    if (character_count(cell) > longest_own_text) {
        refuse(meaning, phrase("is longer than the limit of ") + counted(longest_own_text, "character"));
    }
    // The apostrophe is how a spreadsheet, and our own CSV, keeps text from being run as a formula.
    return cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? cell.substr(1) : cell;
}

std::optional<Fact> RowReader::amount(std::string_view meaning, Range valid, bool whole, std::string_view unit) const {
    const std::string cell = text(meaning);
    if (cell.empty()) {
        return std::nullopt;
    }
    const ColumnReading& column = plan_.columns[column_of(meaning)];
    const std::string_view own = unit.empty() ? column.meaning->unit : unit;
    const Result<Amount> parts = split_amount(cell);
    const Result<double> written = parts.and_then([this](const Amount& each) { return each.value(decimal_); });
    if (!written) {
        refuse(meaning, in_quotes(cell) + " " + written.error().message);
    }
    if ((whole || own == "tokens") && parts->scale == 1 && is_doubtful_count(parts->digits, decimal_)) {
        refuse(meaning, say("{} is ambiguous: write it without the separator", in_quotes(cell)));
    }
    // A bare dollar sign says nothing of the period or the thousands that the header gives.
    const bool header_rules =
        parts->unit.empty() || (parts->unit == "$" && own.starts_with("USD") && parts->scale == 1);
    const std::string& stated = header_rules ? column.unit : parts->unit;
    const std::optional<double> factor = stated.empty() ? 1 : unit_factor(stated, own);
    if (!factor) {
        refuse(meaning,
               say("{} has the unit {}, which cannot be converted to {}", in_quotes(cell), in_quotes(stated), own));
    }
    // Fifteen digits drop the binary noise of the conversion: 3.35 TB/s is 3,350 GB/s exactly.
    const double value = parse_number(fmt::format("{:.15g}", *written * *factor)).value_or(*written);
    if (const std::string complaint = range_complaint(value, valid, whole); !complaint.empty()) {
        refuse(meaning, say("{} is out of range: in {} it {}", in_quotes(cell), own, complaint));
    }
    if (own == "USD" && *factor * parts->scale == 1 && reads_two_ways(parts->digits) && value < 1000) {
        refuse(meaning, in_quotes(cell) + phrase(" would be a price with three decimals"));
    }
    return Fact{.number = value, .note = parts->remark, .estimate = parts->approximate};
}

std::string RowReader::choice(std::string_view meaning,
                              const std::vector<std::pair<std::string, std::string>>& choices) const {
    const std::string word = squashed(text(meaning));
    const auto* found = first_where(
        choices, [&](const auto& each) { return squashed(each.first) == word || squashed(each.second) == word; });
    return found ? found->first : synonym_for(meaning, word);
}

std::string RowReader::at(std::string_view meaning, std::string_view cause) const {
    const std::size_t column = column_of(meaning);
    const Strings& header = sheet_.rows[plan_.header].cells;
    if (column >= std::min(plan_.columns.size(), header.size())) {
        return say("Row {}: {} {}", row_.number, meaning, cause);
    }
    return say("Row {}, column {} ({}): {}", row_.number, column_letters(column), shortened(header[column], 40), cause);
}

void RowReader::refuse(std::string_view meaning, std::string_view cause) const {
    throw InputError(at(meaning, cause));
}

} // namespace ridgepoint
