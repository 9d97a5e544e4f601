#include "core/import/quotes/price_terms.h"

#include "core/base/numbers.h"
#include "core/import/import_words.h"

#include <set>

namespace ridgepoint {
namespace {

constexpr double year = 12;

/// What each phrase of data/import.toml's terms stands for.
const std::map<std::string, std::string>& term_phrases() {
    static const auto phrases = [] {
        std::map<std::string, std::string> all;
        for (const Reader& group : import_words()["terms"].members()) {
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
    for (const char c : text.substr(0, 400)) {
        spaced += !spaced.empty() && is_digit(spaced.back()) != is_digit(c) ? " " : "";
        spaced += c;
    }
    return words_of(spaced);
}

double months_in(const std::string& unit) {
    const std::map<std::string, double> months{{"months", 1}, {"years", year}};
    return months.contains(group_of(unit)) ? months.at(group_of(unit)) : 0;
}

/// What a text says of a price's terms.
struct Terms {
    std::set<std::string> groups; ///< Of the phrases that it holds, such as "spot".
    std::set<double> months;
    bool has_other_words = false;

    explicit Terms(std::string_view text) {
        const Strings words = words_and_numbers(text);
        for (std::size_t at = 0; at < words.size();) {
            at += take(words, at);
        }
        // In a sentence, a contract with no length is any agreement.
        if (groups.erase("contract") > 0 && (!has_other_words || !months.empty())) {
            groups.insert("reserved");
        }
    }

    bool names(const char* group) const { return groups.contains(group); }
    bool is_discounted() const { return names("spot") || names("reserved") || names("capacity_block"); }
    /// Whether it could make a price other than an on-demand one, as "Spot" and "36 months" could.
    bool may_be_discounted() const { return !names("unrelated") && (is_discounted() || !months.empty()); }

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
            if (group == "annual") {
                months.insert(year);
            } else if (!group.empty()) {
                groups.insert(at > 0 && group_of(words[at - 1]) == "negations" ? "rental" : group);
            }
            if (!group.empty()) {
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
    if (unit != nullptr && Terms(header).months.empty() && parse_number_in(cell, {0, 10 * year}, true)) {
        return cell + " " + *unit;
    }
    if (contains(std::array{"no", "n", "false", "0"}, lower(cell))) {
        return "none";
    }
    return contains(std::array{"yes", "y", "true", "1"}, lower(cell)) && Terms(header).is_discounted() ? header : cell;
}

/// The error follows the words in a message.
Result<Pricing> kind_from(const Terms& terms) {
    Strings models;
    for (const char* model : {"on_demand", "spot", "capacity_block", "purchase"}) {
        append(models, terms.names(model) ? Strings{model} : Strings());
    }
    // A block is reserved for a time too, and a purchase may have a warranty.
    const bool is_reserved = !terms.names("capacity_block") &&
                             (terms.names("reserved") || (!terms.months.empty() && !terms.names("purchase")));
    if (terms.has_other_words || terms.names("unrelated") || models.size() + (is_reserved ? 1 : 0) > 1) {
        return fail("does not name one pricing model. Write {}", listed(listed_pricing_ids(), "or"));
    }
    if (!is_reserved) {
        return models.empty() ? pricing::on_demand : *listed_pricing(models.front());
    }
    if (terms.months.size() != 1 || !term_lengths.contains(*terms.months.begin()) ||
        *terms.months.begin() != std::round(*terms.months.begin())) {
        return fail("needs one term in whole months or years, such as 24 months");
    }
    return Pricing{Way::reserved, static_cast<int>(*terms.months.begin())};
}

bool has_discounted_columns(const RowReader& row) {
    return std::ranges::any_of(discounted_columns, [&](const auto& each) { return !row.header(each.first).empty(); });
}

std::optional<Pricing> terms_around(const RowReader& row, const char* column) {
    Strings said = row.said_of(column);
    const std::size_t headings = said.size();
    append(said, row.remarks());
    // The nearest comes first.
    for (std::size_t place = said.size(); place-- > 0;) {
        const Terms terms(said[place]);
        if (terms.names("on_demand") && !terms.is_discounted()) {
            return pricing::on_demand;
        }
        const bool is_of_other_columns = place < headings && terms.has_other_words && has_discounted_columns(row);
        if (terms.may_be_discounted() && !is_of_other_columns) {
            // In a note, a length of time alone could be of anything.
            const Result<Pricing> kind = terms.is_discounted() || place < headings ? kind_from(terms) : fail("");
            if (!kind) {
                row.refuse(column, say("has unclear terms, because of {}. Add a column \"Terms\", or head this one "
                                       "\"On demand\" if it is",
                                       in_quotes(said[place])));
            }
            return *kind;
        }
    }
    return std::nullopt;
}

} // namespace

bool gives_terms(const std::string& header, const Strings& cells) {
    const Terms heading(header);
    const bool is_of_terms = !heading.has_other_words && !heading.names("unrelated") && heading.months.empty();
    const auto states_terms = [&](const std::string& cell) {
        const Terms terms(in_full(header, cell));
        return !terms.has_other_words && (terms.is_discounted() || terms.names("on_demand") ||
                                          terms.names("purchase") || (is_of_terms && !terms.months.empty()));
    };
    const auto is_price = [](const std::string& cell) { return cell.find_first_of(".,$") != std::string::npos; };
    // Under a bare "Commitment" or "Spot", whatever is not a price is read as terms, or else asked about.
    const bool must_be_terms = is_of_terms && heading.is_discounted() && squashed(header) != "contract";
    return std::ranges::any_of(cells, states_terms) || (must_be_terms && std::ranges::none_of(cells, is_price));
}

bool mentions_terms(const std::string& header, const Strings& cells) {
    return !Terms(header).names("unrelated") &&
           std::ranges::any_of(cells, [](const std::string& cell) { return Terms(cell).may_be_discounted(); });
}

std::optional<Pricing> reservation_priced_under(const std::string& header) {
    Terms terms(header);
    const bool is_of_reservation = terms.names("reserved") || !terms.has_other_words;
    terms.has_other_words = false;
    const Result<Pricing> kind = kind_from(terms);
    return is_of_reservation && kind && !terms.months.empty() ? std::optional(*kind) : std::nullopt;
}

std::optional<Pricing> stated_terms(const RowReader& row, const char* column) {
    const std::string text = joined(
        mapped(row.cells("kind"), [](const RowReader::Cell& cell) { return in_full(cell.header, cell.text); }), ", ");
    if (text.empty()) {
        return row.text(column).empty() || Terms(row.header(column)).names("on_demand") ? std::nullopt
                                                                                        : terms_around(row, column);
    }
    const Result<Pricing> kind = kind_from(Terms(text));
    if (!kind) {
        row.refuse("kind", in_quotes(text) + " " + kind.error().message);
    }
    return *kind;
}

} // namespace ridgepoint
