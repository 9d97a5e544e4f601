#include "core/import/row_reader.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/import/cells/currencies.h"
#include "core/import/cells/units.h"
#include "core/io/delimited.h"

namespace ridgepoint {
namespace {

/// A dense rate beside a sparse one, such as "362 733", where a space could also group thousands.
bool reads_as_two(const std::string& digits) {
    const Strings groups = split(digits, ' ');
    if (groups.size() != 2 || groups[1].starts_with('0')) {
        return false;
    }
    return groups[0].size() == 3 ||
           Range{1.9, 2.1}.contains(parse_number(groups[1]).value_or(0) / parse_number(groups[0]).value_or(1));
}

} // namespace

std::size_t RowReader::column_of(std::string_view meaning) const {
    const auto means = [meaning](const ColumnReading& column) {
        return column.meaning && column.meaning->id == meaning;
    };
    return static_cast<std::size_t>(std::ranges::find_if(plan_.columns, means) - plan_.columns.begin());
}

std::string RowReader::text(std::string_view meaning) const {
    return text_at(column_of(meaning), meaning);
}

std::vector<RowReader::Cell> RowReader::cells(std::string_view meaning) const {
    const Strings& headers = sheet_.rows[plan_.header].cells;
    std::vector<Cell> found;
    for (std::size_t index = column_of(meaning); index < plan_.columns.size(); ++index) {
        if (const Meaning* own = plan_.columns[index].meaning; own != nullptr && own->id == meaning) {
            found.push_back({index < headers.size() ? headers[index] : "", text_at(index, meaning)});
        }
    }
    std::erase_if(found, [](const Cell& cell) { return cell.text.empty(); });
    return found;
}

Strings RowReader::remarks() const {
    Strings texts = mapped(cells("note"), &Cell::text);
    append(texts, mapped(cells("offer"), &Cell::text));
    return texts;
}

std::vector<RowReader::Cell> RowReader::unread() const {
    const Strings& headers = sheet_.rows[plan_.header].cells;
    std::vector<Cell> found;
    for (std::size_t index = 0; index < std::min(headers.size(), plan_.columns.size()); ++index) {
        if (plan_.columns[index].meaning == nullptr && !plan_.columns[index].ignored) {
            found.push_back({headers[index], index < row_.cells.size() ? row_.cells[index] : ""});
        }
    }
    const auto next = plan_.qualifiers.sections.upper_bound(row_.number);
    found.push_back({"", next == plan_.qualifiers.sections.begin() ? "" : std::prev(next)->second});
    return found;
}

bool RowReader::is_per_chip(std::string_view meaning) const {
    const std::string said = joined({header(meaning), text(meaning), text("per")}, " ");
    const Strings words = words_of(said);
    const bool names_chip = contains(words, "gpu") || contains(words, "chip") || contains(words, "accelerator");
    // A note may as well speak of the network for each chip.
    const auto is_of_figure = [](const std::string& note) {
        return says_per_chip(note) &&
               contains(std::array{"per", "price", "prices", "priced", "cost", "rate", "throughput", "speed"},
                        words_of(note).front());
    };
    return (names_chip && !says_per_system(said)) || std::ranges::any_of(said_of(meaning), says_per_chip) ||
           std::ranges::any_of(remarks(), is_of_figure);
}

std::optional<double> RowReader::hours_priced(std::string_view meaning) const {
    Strings said{text(meaning), column(meaning).unit, header(meaning), text("per")};
    append(said, said_of(meaning));
    for (const std::string& words : said) {
        if (const std::optional<double> hours = ridgepoint::hours_priced(words)) {
            return hours;
        }
    }
    return std::nullopt;
}

std::string RowReader::bare_unit(std::string_view meaning, const std::string& unit) const {
    if (plan_.kind != SheetKind::chips) {
        return unit;
    }
    const Strings said = words_of(joined({header(meaning), text("precision"), std::string(meaning)}, " "));
    const auto adds_nothing = [&](const std::string& word) {
        const bool is_precision =
            with_id(meanings_of(plan_.kind), "peak_" + word) != nullptr || !synonym_for("precision", word).empty();
        return is_filler(*column(meaning).meaning, word) || (is_precision && contains(said, word));
    };
    Strings parts = split(without_per_chip(unit), ' ');
    std::erase_if(parts, [&](const std::string& part) {
        const Strings words = words_of(part);
        return !words.empty() && std::ranges::all_of(words, adds_nothing);
    });
    return std::string(trimmed(joined(parts, " ")));
}

std::string RowReader::text_at(std::size_t column, std::string_view meaning) const {
    if (column >= std::min(plan_.columns.size(), row_.cells.size()) || means_unknown(row_.cells[column])) {
        return {};
    }
    const std::string cell = replaced(row_.cells[column], "\u00A0", " ");
    if (character_count(cell) > longest_own_text) {
        refuse(meaning, say("is longer than the limit of {}", counted(longest_own_text, "character")));
    }
    // The apostrophe is how a spreadsheet, and our own CSV, keeps text from being run as a formula.
    return cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? cell.substr(1) : cell;
}

Strings RowReader::said_of(std::string_view meaning) const {
    const Qualifiers& known = plan_.qualifiers;
    Strings said = column_of(meaning) < known.columns.size() ? known.columns[column_of(meaning)] : Strings();
    if (const auto next = known.sections.upper_bound(row_.number); next != known.sections.begin()) {
        said.push_back(std::prev(next)->second);
    }
    if (!known.footnotes.empty()) {
        const auto note = known.footnotes.find(split_mark(text(meanings_of(plan_.kind).front().id)).mark);
        append(said, note == known.footnotes.end() ? Strings() : Strings{note->second});
    }
    return said;
}

bool RowReader::stands_as_written(std::string_view meaning, std::string_view unit, const Marked& cell) const {
    const std::string& mark = cell.mark;
    const Qualifiers& known = plan_.qualifiers;
    const bool is_rate = meaning.starts_with("peak_");
    Strings said = said_of(meaning);
    // A cell with a second rate in it, as in "989 (1,979 sparse)", is refused when its unit is read.
    if (const std::string rest = is_rate ? bare_unit(meaning, split_amount(cell.text).value_or(Amount{}).unit) : "";
        rest.find_first_of("0123456789") == std::string::npos) {
        said.push_back(rest);
    }
    if (known.footnotes.contains(mark)) {
        said.push_back(known.footnotes.at(mark));
    } else if (mark.starts_with('*') && is_rate) {
        refuse(meaning,
               phrase("has a star but no footnote, and vendors star their sparse rates. Remove it if this is dense"));
    } else if (!mark.empty()) {
        warn(meaning, say("has the mark {} but no footnote", in_quotes(mark)));
    }
    for (const std::string& words : said) {
        if (plan_.kind == SheetKind::chips && unit != "year" && unit != "chips" && says_per_system(words)) {
            refuse(meaning, say("is not for one chip, by {}: divide it first", in_quotes(words)));
        }
    }
    if (!is_rate) {
        return true;
    }
    const std::string* around = first_where(said, says_sparse);
    const std::string sparse = around ? *around : sparse_remark(sheet_.rows[plan_.header].cells, row_.cells);
    if (!sparse.empty()) {
        warn(meaning, say("is left unknown: it is a sparse rate, by {}", in_quotes(sparse)));
    }
    return sparse.empty();
}

double RowReader::usd_rate(std::string_view meaning, const std::string& unit) const {
    const std::size_t column = column_of(meaning);
    Strings said{unit, text("currency"), plan_.columns[column].unit};
    append(said, said_of(meaning));
    // A longer note, or one with a figure, may give some other price.
    std::ranges::copy_if(remarks(), std::back_inserter(said), [](const std::string& note) {
        return words_of(note).size() <= 4 && note.find_first_of("0123456789") == std::string::npos;
    });
    const std::string stated = shortened(text("currency"), 12);
    const bool is_dollars = contains(std::array{"usd", "$", "us$"}, lower(stated));
    const auto* naming = first_where(said, [](const std::string& words) { return !currency_in(words).empty(); });
    // The row's own word comes before that of a header or a title.
    const bool by_row = !stated.empty() && (naming == nullptr || naming - said.data() > 1);
    if (by_row ? is_dollars : naming == nullptr) {
        return 1;
    }
    const std::string code = by_row ? currency_called(stated) : currency_in(*naming);
    add_once(result_.currencies, code);
    if (!plan_.usd_rates.contains(code)) {
        result_.remedy = Imported::Remedy::rate;
        refuse(meaning, say("is not in dollars but in {}: give its rate", code));
    }
    return plan_.usd_rates.at(code);
}

double RowReader::factor_for(std::string_view meaning, const Amount& parts, double written,
                             std::string_view own) const {
    // A bare currency sign says nothing of the period or the thousands that the header gives.
    const bool header_rules =
        parts.unit.empty() || (own.starts_with("USD") && parts.scale == 1 && in_dollars(parts.unit) == "$");
    const std::string& stated = header_rules ? plan_.columns[column_of(meaning)].unit : parts.unit;
    if (own == "USD/h" && (stated.empty() || unit_factor(stated, own))) {
        return 1 / hours_priced(meaning).value_or(1);
    }
    // "25k" under "Price ($K)" says thousands twice, and means them once.
    if (stated.empty() || (header_rules && own == "USD" && parts.scale != 1)) {
        // No chip does a hundred million TFLOPS, so that is in operations a second.
        return meaning == "peak_rate" && written >= 1e8 ? 1e-12 : 1;
    }
    const std::optional<double> factor = unit_factor(stated, own);
    if (!factor) {
        refuse(meaning, say("{} has the unit {}, which cannot be converted to {}", in_quotes(text(meaning)),
                            in_quotes(stated), own));
    }
    return *factor;
}

std::string RowReader::header(std::string_view meaning) const {
    const Strings& headers = sheet_.rows[plan_.header].cells;
    return column_of(meaning) < std::min(plan_.columns.size(), headers.size()) ? headers[column_of(meaning)] : "";
}

std::optional<Fact> RowReader::amount(std::string_view meaning, Range valid, bool whole, std::string_view unit) const {
    const Marked marked = split_mark(text(meaning));
    const std::string& cell = marked.text;
    // Tables of rates put these where a format is unsupported, or supported with no figure.
    const bool is_mark =
        meaning.starts_with("peak_") && contains(std::array{"x", "v", "✓", "✗", "yes", "no"}, lower(cell));
    if (cell.empty() || is_mark) {
        return std::nullopt;
    }
    const ColumnReading& column = plan_.columns[column_of(meaning)];
    const std::string_view own = unit.empty() ? column.meaning->unit : unit;
    if (!stands_as_written(meaning, own, marked)) {
        return std::nullopt;
    }
    const Result<Amount> parts = split_amount(cell).map([&](Amount each) {
        each.unit = bare_unit(meaning, each.unit);
        return each;
    });
    const Result<double> written = parts.and_then([this](const Amount& each) { return each.value(decimal_); });
    if (!written) {
        // Text in a short row's last cell has probably slipped from the column after.
        const bool slipped = column_of(meaning) + 1 == row_.cells.size() &&
                             row_.cells.size() + 1 == sheet_.rows[plan_.header].cells.size();
        refuse(meaning, in_quotes(cell) + " " + written.error().message +
                            (slipped ? phrase(". The row has one cell fewer than the header") : ""));
    }
    if (meaning.starts_with("peak_") && reads_as_two(parts->digits)) {
        refuse(meaning, say("{} holds two numbers: give one", in_quotes(cell)));
    }
    if ((whole || own == "tokens") && parts->scale == 1 && is_doubtful_count(parts->digits, decimal_)) {
        refuse(meaning, say("{} is ambiguous: write it without the separator", in_quotes(cell)));
    }
    const double factor = factor_for(meaning, *parts, *written, own);
    const double rate = own.starts_with("USD") ? usd_rate(meaning, parts->unit) : 1;
    // Fifteen digits drop the binary noise of the conversion: 3.35 TB/s is 3,350 GB/s exactly.
    const double value = parse_number(fmt::format("{:.15g}", *written * factor * rate)).value_or(*written);
    if (const std::string complaint = range_complaint(value, valid, whole); !complaint.empty()) {
        refuse(meaning, say("{} is out of range: in {} it {}", in_quotes(cell), own, complaint));
    }
    if (own == "USD" && factor * parts->scale == 1 && reads_two_ways(parts->digits) && *written < 1000) {
        refuse(meaning, say("{} would be a price with three decimals", in_quotes(cell)));
    }
    return Fact{.number = value,
                .note = rate == 1 ? parts->remark : say("{} at ${}", cell, format_exact(rate)),
                .estimate = parts->approximate};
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
    const bool turned = column < sheet_.turned_from.size();
    return say("Row {}, column {} ({}): {}", turned ? sheet_.turned_from[column] : row_.number,
               column_letters(turned ? row_.number - 1 : column), shortened(header[column], 40), cause);
}

void RowReader::refuse(std::string_view meaning, std::string_view cause) const {
    throw InputError(at(meaning, cause));
}

} // namespace ridgepoint
