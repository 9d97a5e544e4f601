#include "core/import/cells/amount.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/import/cells/currencies.h"
#include "core/import/qualifiers.h"

#include <array>

namespace ridgepoint {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool take_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
    const std::string start = lower(text.substr(0, 16));
    const auto* found = first_where(prefixes, [&](std::string_view prefix) { return start.starts_with(prefix); });
    text = trimmed(text.substr(found ? found->size() : 0));
    return found != nullptr;
}

/// The length of the number at the start: digits, separators between digits, and an exponent.
std::size_t number_length(std::string_view text) {
    std::size_t end = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    while (end < text.size()) {
        const std::string_view rest = text.substr(end);
        const std::size_t gap = std::min(rest.find_first_of(decimal_digits), rest.size());
        const auto joints = std::to_array<std::string_view>(
            {"", ".", ",", " ", "'", "’", "\u00A0", "\u202F", "\u2009", "e", "E", "e+", "E+", "e-", "E-"});
        if (gap == rest.size() || !contains(joints, rest.substr(0, gap))) {
            break;
        }
        end += gap + 1;
    }
    return end;
}

} // namespace

Result<double> Amount::value(Decimal convention) const {
    const Result<double> number = read_number(digits, convention);
    return number ? Result<double>(*number * scale) : fail("is not a number");
}

Result<Amount> split_amount(std::string_view cell) {
    if (cell.size() > 100) {
        return fail("is not a number");
    }
    Amount amount;
    amount.approximate = take_any(cell, {"~", "≈", "∼", "approx.", "approx", "about", "circa", "ca.", "est."});
    take_any(cell, {"up to"});
    std::string sign = take_any(cell, {"us$", "usd", "$"}) ? "$" : "";
    if (const std::string_view before = cell.substr(0, cell.find_first_of(decimal_digits));
        sign.empty() && trimmed(in_dollars(before)) == "$") {
        sign = trimmed(before);
        cell.remove_prefix(before.size());
    }
    const std::size_t length = number_length(cell);
    const std::string after_number = replaced(replaced(std::string(cell.substr(length)), "(", " "), ")", " ");
    std::string_view rest = trimmed(after_number);
    if (length == 0 || !is_digit(cell[length - 1])) {
        return fail("is not a number");
    }
    amount.digits = cell.substr(0, length);
    if (std::string_view after = rest;
        take_any(after, {"-", "–", "to ", "/", "x", "×"}) && after.find_first_of("0123456789$") == 0) {
        return fail("holds two numbers: give one");
    }
    if (const std::string letter(rest.substr(0, rest.find(' ')));
        letter == "k" || letter == "K" || (letter == "M" && !sign.empty())) {
        amount.scale = letter == "M" ? 1e6 : 1e3;
        rest = trimmed(rest.substr(1));
    }
    for (const std::string_view memory : {" hbm", " gddr", " lpddr", " ddr"}) {
        if (const std::size_t at = lower(rest).find(memory); at != std::string::npos) {
            amount.remark = trimmed(rest.substr(at));
            rest = trimmed(rest.substr(0, at));
        }
    }
    amount.unit = sign + std::string(rest);
    return amount;
}

} // namespace ridgepoint
