#include "core/base/numbers.h"

#include "core/base/text.h"
#include "core/base/translation.h"

#include <array>
#include <charconv>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr std::string_view digits = "0123456789";

std::string grouped(std::string number) {
    const std::size_t first = number.find_first_of(digits);
    if (first == std::string::npos || number.find('e') != std::string::npos) {
        return number;
    }
    for (std::size_t at = std::min(number.find('.'), number.size()); at > first + 3;) {
        at -= 3;
        number.insert(at, ",");
    }
    return number;
}

/// Whether every comma stands between groups of three digits in the whole part.
bool commas_group_thousands(std::string_view number) {
    const std::string_view whole = number.substr(0, number.find_first_of(".eE"));
    if (number.find(',', whole.size()) != std::string_view::npos) {
        return false;
    }
    const Strings groups = split(whole.substr(whole.starts_with('-') ? 1 : 0), ',');
    const auto is_full = [](const std::string& group) { return group.size() == 3; };
    return groups.size() == 1 || (!groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
                                  std::all_of(groups.begin() + 1, groups.end(), is_full));
}

} // namespace

Result<double> parse_number(std::string_view text) {
    // Nearly all are plain, and the shipped data has tens of thousands.
    double plain = 0;
    if (const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
        error == std::errc{} && stop == text.data() + text.size() && std::isfinite(plain)) {
        return plain;
    }
    std::string number = replaced(std::string(trimmed(text)), "−", "-");
    for (const std::string_view separator : {" ", "\u00A0", "\u202F", "'", "’", "_"}) {
        number = replaced(number, separator, ",");
    }
    if (number.starts_with('+')) {
        number.erase(0, 1);
    }
    double scale = 1;
    if (const auto power = number.empty() ? std::string_view::npos
                                          : std::string_view("kMBT").find(number.back() == 'K' ? 'k' : number.back());
        power != std::string_view::npos) {
        scale = std::pow(1000.0, power + 1);
        number.pop_back();
    }
    const bool commas_fit = commas_group_thousands(number);
    std::erase(number, ',');
    double value = 0;
    const char* const end = number.data() + number.size();
    const auto [stop, error] = std::from_chars(number.data(), end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(value * scale)) {
        return fail("{} is not a number", in_quotes(text));
    }
    if (!commas_fit) {
        return fail("{} is not a number: write decimals with a point", in_quotes(text));
    }
    return value * scale;
}

std::string range_complaint(double value, Range valid, bool whole) {
    if (valid.contains(value) && (!whole || value == std::floor(value))) {
        return {};
    }
    return say("must be {}from {} to {}, not {}", whole ? phrase("a whole number ") : "", format_exact(valid.low),
               format_exact(valid.high), format_exact(value));
}

Result<double> parse_number_in(std::string_view text, Range valid, bool whole) {
    return parse_number(text).and_then([&](double value) -> Result<double> {
        if (const std::string complaint = range_complaint(value, valid, whole); !complaint.empty()) {
            return fail("{}", complaint);
        }
        return value;
    });
}

std::string format_figure(double value) {
    return format_exact(to_significant(value, 3));
}

std::string format_exact(double value) {
    // Fifteen digits hide the binary noise that arithmetic leaves in the last two. Adding zero clears a minus zero.
    return grouped(fmt::format("{:.15g}", value + 0.0));
}

std::string format_compact(double value) {
    constexpr std::array suffixes{"", "k", "M", "B", "T"};
    value = to_significant(value, 3);
    std::size_t step = 0;
    for (; std::abs(value) >= 1000 && step + 1 < suffixes.size(); ++step) {
        value /= 1000;
    }
    return format_figure(value) + suffixes.at(step);
}

std::string format_usd(double value) {
    if (value < 0) {
        return "−" + format_usd(-value);
    }
    const double rounded = to_significant(value, 3);
    if (rounded >= 1e4) {
        return "$" + format_compact(rounded);
    }
    if (rounded > 0 && rounded < 1e-4) {
        return fmt::format("${:.{}f}", rounded, 2 - static_cast<int>(std::floor(std::log10(rounded))));
    }
    if (rounded >= 100 || rounded == 0 || rounded < 0.1) {
        return "$" + format_figure(rounded);
    }
    return fmt::format("${:.2f}", value);
}

std::string format_usd_estimate(double value) {
    if (value <= -9.995 && value > -100) {
        return "−" + format_usd_estimate(-value);
    }
    return value >= 9.995 && value < 100 ? "$" + format_exact(std::round(value)) : format_usd(value);
}

std::string format_percent(double share) {
    return format_exact(std::round(share * 100)) + "%";
}

std::string format_ratio(double ratio) {
    return format_exact(to_significant(ratio, ratio > 0.95 && ratio < 1.05 ? 3 : 2)) + "×";
}

double rounded_up(double value) {
    const double step = std::pow(10, std::floor(std::log10(value)) - 2);
    return std::ceil(value / step - 1e-9) * step;
}

std::string signed_percent(double share) {
    const std::string size = format_percent(std::abs(share));
    return size == "0%" ? size : (share < 0 ? "−" : "+") + size;
}

double to_significant(double value, int figures) {
    // The nudge rounds a tie such as 1,125 upwards, as people do, and not to the even digit.
    const std::string text = fmt::format("{:.{}e}", value * (1 + 1e-14), figures - 1);
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

double without_noise(double value) {
    return to_significant(value, 12);
}

} // namespace ridgepoint
