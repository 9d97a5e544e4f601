#include "core/import/quotes/price_terms.h"

#include "core/base/numbers.h"
#include "core/io/reader.h"

#include <set>

namespace ridgepoint {
namespace {

/// What each phrase of data/import.toml's terms stands for.
const std::map<std::string, std::string>& term_phrases() {
    static const auto phrases = [] {
        std::map<std::string, std::string> all;
        for (const Reader& group : Reader::toml(shipped_data().at("import.toml"))["terms"].members()) {
            for (const std::string& text : group.texts()) {
                all[text] = group.key();
            }
        }
        return all;
    }();
    return phrases;
}

std::string group_of(const std::string& text) {
    const auto found = term_phrases().find(text);
    return found == term_phrases().end() ? "" : found->second;
}

/// "reserved_3y" is "reserved", "3" and "y".
Strings words_and_numbers(std::string_view text) {
    std::string spaced;
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    for (const char c : text.substr(0, 400)) {
        spaced += !spaced.empty() && is_digit(spaced.back()) != is_digit(c) ? " " : "";
        spaced += c;
    }
    return words_of(spaced);
}

double months_in(const std::string& unit) {
    const std::map<std::string, double> months{{"months", 1}, {"years", 12}};
    return months.contains(group_of(unit)) ? months.at(group_of(unit)) : 0;
}

struct Terms {
    std::set<std::string> models; ///< Groups of phrases, such as "spot".
    std::set<double> months;
    bool has_other_words = false;

    explicit Terms(std::string_view text) {
        const Strings words = words_and_numbers(text);
        for (std::size_t at = 0; at < words.size();) {
            at += take(words, at);
        }
    }

    bool names(const char* model) const { return models.contains(model); }
    bool is_discounted() const { return names("spot") || names("reserved") || names("capacity_block"); }

private:
    /// Returns how many words it took.
    std::size_t take(const Strings& words, std::size_t at) {
        const std::map<std::string, double> spelt{{"one", 1}, {"two", 2}, {"three", 3}};
        const double number = spelt.contains(words[at]) ? spelt.at(words[at]) : parse_number(words[at]).value_or(-1);
        if (const double each = at + 1 < words.size() ? months_in(words[at + 1]) : 0; number >= 0 && each > 0) {
            months.insert(number * each);
            months.erase(0);
            return 2;
        }
        for (auto length = std::min<std::ptrdiff_t>(4, std::ssize(words) - at); length > 0; --length) {
            const std::string group = group_of(joined(Strings(words.begin() + at, words.begin() + at + length), " "));
            if (!group.empty() && months_in(words[at]) == 0) {
                if (group != "fillers") {
                    models.insert(group);
                }
                return length;
            }
        }
        has_other_words = true;
        return 1;
    }
};

/// A cell may say yes or no to its header, or give a number in the header's unit.
std::string in_full(const std::string& header, const std::string& cell) {
    const Strings words = words_and_numbers(header);
    const std::string* unit =
        first_where(words, [](const std::string& word) { return word.size() > 1 && months_in(word) > 0; });
    if (unit != nullptr && Terms(header).months.empty() && parse_number(cell)) {
        return cell + " " + *unit;
    }
    if (contains(std::array{"annual", "yearly"}, lower(cell)) && Terms(header).is_discounted()) {
        return "1 year";
    }
    if (contains(std::array{"no", "n", "false", "0"}, lower(cell))) {
        return "no commitment";
    }
    return contains(std::array{"yes", "y", "true", "1"}, lower(cell)) && Terms(header).is_discounted() ? header : cell;
}

/// The error follows the words in a message.
Result<PriceKind> kind_from(Terms terms) {
    constexpr double year = 12;
    terms.models.erase("rental");
    if (terms.names("purchase") || terms.names("capacity_block")) {
        terms.months.clear();
    }
    if (terms.names("capacity_block")) {
        terms.models.erase("reserved");
    } else if (!terms.months.empty()) {
        terms.models.insert("reserved");
    }
    if (terms.has_other_words || terms.models.size() > 1 || terms.months.size() > 1) {
        return fail("does not name one pricing model. Write {}", listed(all_ids<PriceKind>(), "or"));
    }
    if (!terms.names("reserved")) {
        return terms.models.empty() ? PriceKind::on_demand : *from_id<PriceKind>(*terms.models.begin());
    }
    if (!terms.months.contains(year) && !terms.months.contains(3 * year)) {
        return fail("needs a term of 1 year or 3 years, which are the reservations that can be compared");
    }
    return terms.months.contains(year) ? PriceKind::reserved_1y : PriceKind::reserved_3y;
}

std::optional<PriceKind> terms_around(const RowReader& row, const char* column) {
    Strings said = row.said_of(column);
    append(said, mapped(row.cells("note"), &RowReader::Cell::text));
    said.push_back(row.text("offer"));
    // The nearest comes first.
    std::ranges::reverse(said);
    for (const std::string& text : said) {
        const Terms terms(text);
        const bool is_of_spot_column = terms.names("spot") && !row.header("spot_usd").empty();
        if (terms.names("on_demand") && !terms.is_discounted()) {
            return PriceKind::on_demand;
        }
        if (!is_of_spot_column && (terms.is_discounted() || (!terms.months.empty() && !terms.has_other_words))) {
            const Result<PriceKind> kind = kind_from(terms);
            if (!kind) {
                row.refuse(
                    column,
                    say("may not be an on-demand price, by {}. Add a column of terms, or head this one \"On demand\"",
                        in_quotes(text)));
            }
            return *kind;
        }
    }
    return std::nullopt;
}

} // namespace

bool gives_terms(const std::string& header, const Strings& cells) {
    const Terms heading(header);
    const Strings words = words_and_numbers(header);
    const bool is_of_terms =
        heading.is_discounted() || std::ranges::any_of(words, [](const std::string& word) {
            return contains(std::array{"term", "terms", "duration", "length", "period", "lease", "tenure"}, word);
        });
    // Under a bare "Commitment" or "Spot", whatever is not a price is read as terms, or else asked about.
    const bool asks =
        heading.is_discounted() && !heading.has_other_words && heading.months.empty() && words != Strings{"contract"};
    return std::ranges::any_of(cells,
                               [&](const std::string& cell) {
                                   const Terms terms(in_full(header, cell));
                                   // A length of time alone could be a warranty or a lead time.
                                   const bool states = terms.is_discounted() || terms.names("on_demand") ||
                                                       terms.names("purchase") ||
                                                       (is_of_terms && !terms.months.empty());
                                   return states && !terms.has_other_words;
                               }) ||
           (asks && std::ranges::none_of(
                        cells, [](const std::string& cell) { return cell.find_first_of(".,$") != std::string::npos; }));
}

bool mentions_terms(std::string_view text) {
    return Terms(text).is_discounted();
}

std::optional<PriceKind> stated_terms(const RowReader& row, const char* column) {
    const std::string text = joined(
        mapped(row.cells("kind"), [](const RowReader::Cell& cell) { return in_full(cell.header, cell.text); }), ", ");
    if (text.empty()) {
        return row.text(column).empty() || Terms(row.header(column)).names("on_demand") ? std::nullopt
                                                                                        : terms_around(row, column);
    }
    const Result<PriceKind> kind = kind_from(Terms(text));
    if (!kind) {
        row.refuse("kind", in_quotes(text) + " " + kind.error().message);
    }
    return *kind;
}

} // namespace ridgepoint
