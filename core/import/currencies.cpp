#include "core/import/currencies.h"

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

/// A word that starts another comes after it. The sign ¥ is two countries'.
constexpr auto currencies = std::to_array<Currency>(
    {{"€", "EUR"},    {"£", "GBP"},   {"¥", "¥"},     {"₹", "INR"},   {"₩", "KRW"},   {"euros", "EUR"},
     {"euro", "EUR"}, {"eur", "EUR"}, {"gbp", "GBP"}, {"cny", "CNY"}, {"rmb", "CNY"}, {"yuan", "CNY"},
     {"jpy", "JPY"},  {"yen", "JPY"}, {"chf", "CHF"}, {"inr", "INR"}, {"krw", "KRW"}, {"cad", "CAD"},
     {"aud", "AUD"},  {"twd", "TWD"}, {"sek", "SEK"}, {"nok", "NOK"}, {"dkk", "DKK"}, {"pln", "PLN"},
     {"sgd", "SGD"},  {"hkd", "HKD"}, {"brl", "BRL"}, {"aed", "AED"}});

/// Any other country's code, in capitals. Many are words too, so it must follow "in", or be all of a unit.
std::optional<std::string_view> find_code(std::string_view text) {
    constexpr std::size_t length = 3;
    for (std::size_t at = 0; at + length <= text.size(); ++at) {
        const std::string_view code = text.substr(at, length);
        const std::string_view after = text.substr(at + length);
        const bool placed = at == 0 ? after.empty() || after.starts_with('/')
                                    : text.substr(0, at).ends_with("in ") && squashed(after.substr(0, 1)).empty();
        if (placed && !contains(std::array{"USD", "AMD", "ALL", "TOP"}, code) && is_currency_code(code)) {
            return code;
        }
    }
    return std::nullopt;
}

std::optional<Currency> find_currency(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    std::string spaced(text);
    std::ranges::replace_if(spaced, [](char c) { return static_cast<unsigned char>(c) >= 0x80; }, ' ');
    const Strings words = words_of(spaced);
    const Currency* found = first_where(currencies, [&](const Currency& each) {
        return each.written[0] >= 'a' && each.written[0] <= 'z' ? contains(words, each.written)
                                                                : text.find(each.written) != std::string_view::npos;
    });
    if (contains(words, "usd")) {
        return std::nullopt;
    }
    if (found) {
        return *found;
    }
    const std::optional<std::string_view> code = find_code(text);
    return code ? std::optional(Currency{*code, *code}) : std::nullopt;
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
