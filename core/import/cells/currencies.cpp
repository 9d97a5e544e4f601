#include "core/import/cells/currencies.h"

#include "core/base/lookup.h"
#include "core/base/text.h"
#include "core/io/currency_codes.h"

#include <array>
#include <optional>

namespace ridgepoint {
namespace {

struct Currency {
    std::string_view written;
    std::string_view code;
};

/// They name a currency wherever they stand. The sign ¥ is two countries'.
constexpr auto plain_names = std::to_array<Currency>({{"€", "EUR"},
                                                      {"£", "GBP"},
                                                      {"¥", "¥"},
                                                      {"₹", "INR"},
                                                      {"₩", "KRW"},
                                                      {"₽", "RUB"},
                                                      {"руб.", "RUB"},
                                                      {"руб", "RUB"},
                                                      {"в евро", "EUR"},
                                                      {"zł", "PLN"},
                                                      {"ca$", "CAD"},
                                                      {"c$", "CAD"},
                                                      {"au$", "AUD"},
                                                      {"a$", "AUD"},
                                                      {"hk$", "HKD"},
                                                      {"nt$", "TWD"},
                                                      {"r$", "BRL"},
                                                      {"canadian dollars", "CAD"},
                                                      {"australian dollars", "AUD"},
                                                      {"singapore dollars", "SGD"},
                                                      {"euros", "EUR"},
                                                      {"eur", "EUR"},
                                                      {"gbp", "GBP"},
                                                      {"cny", "CNY"},
                                                      {"rmb", "CNY"},
                                                      {"jpy", "JPY"},
                                                      {"chf", "CHF"},
                                                      {"inr", "INR"},
                                                      {"krw", "KRW"},
                                                      {"twd", "TWD"},
                                                      {"sek", "SEK"},
                                                      {"dkk", "DKK"},
                                                      {"pln", "PLN"},
                                                      {"hkd", "HKD"},
                                                      {"brl", "BRL"}});

/// These are words or abbreviations too, as are many other countries' codes in capitals.
constexpr auto doubtful_names = std::to_array<Currency>({{"euro", "EUR"},
                                                         {"yuan", "CNY"},
                                                         {"yen", "JPY"},
                                                         {"cad", "CAD"},
                                                         {"aud", "AUD"},
                                                         {"nok", "NOK"},
                                                         {"sgd", "SGD"},
                                                         {"aed", "AED"}});

constexpr std::array money_words{"price", "prices", "priced", "pricing", "cost",    "costs",  "currency",
                                 "quote", "quotes", "quoted", "rates",   "amounts", "figures"};
constexpr std::array unit_words{"k",     "m",    "per", "h",    "hr",        "hour",     "day", "mo",
                                "month", "year", "gpu", "chip", "thousands", "millions", "of"};

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

Strings letter_runs(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace_if(spaced, std::not_fn(is_letter), ' ');
    return words_of(spaced);
}

/// As no part of a longer word: "Europe" does not hold "eur".
bool holds_whole(const std::string& text, std::string_view name) {
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
        if ((at == 0 || !is_letter(name.front()) || !is_letter(text[at - 1])) &&
            (!is_letter(name.back()) || !is_letter(text[at + name.size()]))) {
            return true;
        }
    }
    return false;
}

/// Whether the word between them is money: "Prices in CAD" and "CAD/hr" are, and "CAD workstations" is not.
bool is_placed_as_money(std::string_view before, std::string_view after) {
    const Strings earlier = letter_runs(before);
    const Strings later = letter_runs(after.substr(0, after.find_first_of(",;.()[]")));
    const auto is_unit = [](const std::string& word) { return contains(unit_words, word); };
    const auto is_money = [](const std::string& word) { return contains(money_words, word); };
    const bool ends_phrase = std::ranges::all_of(later, is_unit);
    if (!later.empty() && is_money(later.front())) {
        return true;
    }
    if (!earlier.empty() && earlier.back() == "in") {
        return ends_phrase || std::ranges::any_of(earlier, is_money);
    }
    const bool is_set_apart =
        trimmed(before).find_last_of("([,:-") + 1 == trimmed(before).size() && !after.starts_with(',');
    return ends_phrase && (std::ranges::all_of(earlier, is_unit) || is_money(earlier.back()) || is_set_apart);
}

std::optional<Currency> find_currency(std::string_view text) {
    if (text.empty() || contains(letter_runs(text), "usd")) {
        return std::nullopt;
    }
    const std::string small = lower(text);
    for (const Currency& each : plain_names) {
        if (holds_whole(small, each.written)) {
            return each;
        }
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        const std::string_view word = rest.substr(0, std::ranges::find_if_not(rest, is_letter) - rest.begin());
        const Currency* known =
            first_where(doubtful_names, [&](const Currency& each) { return each.written == lower(word); });
        const bool is_code =
            word.size() == 3 && !contains(std::array{"AMD", "ALL", "TOP"}, word) && is_currency_code(word);
        if ((known != nullptr || is_code) && is_placed_as_money(text.substr(0, at), rest.substr(word.size()))) {
            return known ? *known : Currency{word, word};
        }
        at += word.size();
    }
    return std::nullopt;
}

} // namespace

std::string currency_in(std::string_view text) {
    const std::optional<Currency> found = find_currency(text);
    return found ? std::string(found->code) : "";
}

std::string in_dollars(std::string_view unit) {
    const std::optional<Currency> found = find_currency(unit);
    return found ? replaced(lower(unit), lower(found->written), "$") : std::string(unit);
}

std::string currency_called(std::string_view name) {
    std::string code = currency_in(name);
    if (code.empty()) {
        std::ranges::transform(name, std::back_inserter(code),
                               [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
    }
    return code;
}

} // namespace ridgepoint
