#include "ui/charts/ticks.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"

#include <cmath>

namespace ridgepoint::ui {
namespace {

std::vector<double> linear_values(Range range, int most, double least_step) {
    const double rough = std::max(range.width() / (most - 1), least_step);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    constexpr std::array multiples{1, 2, 5, 10};
    const double step =
        decade * *first_where(multiples, [&](int multiple) { return decade * multiple >= rough * 0.999; });
    std::vector<double> values;
    for (auto index = std::llround(std::ceil(range.low / step)); static_cast<double>(index) * step <= range.high;
         ++index) {
        values.push_back(static_cast<double>(index) * step);
    }
    return values;
}

std::vector<double> log_values(Range range, int most) {
    const auto first = static_cast<int>(std::floor(std::log10(range.low)));
    const auto last = static_cast<int>(std::ceil(std::log10(range.high)));
    const auto values_with = [&](const std::vector<double>& multiples, int stride) {
        std::vector<double> values;
        for (int exponent = first; exponent <= last; ++exponent) {
            for (const double multiple : multiples) {
                if (const double value = multiple * std::pow(10, exponent);
                    exponent % stride == 0 && range.contains(value)) {
                    values.push_back(value);
                }
            }
        }
        return values;
    };
    std::vector<double> values = values_with({1, 2, 5}, 1);
    if (std::ssize(values) > most) {
        values = values_with({1, 3}, 1);
    }
    for (int stride = 1; std::ssize(values) > most; ++stride) {
        values = values_with({1}, stride);
    }
    return values;
}

} // namespace

std::vector<Tick> ticks_for(const Axis& axis, Range range, int most) {
    most = std::max(most, 3);
    if (axis.ticks == Axis::Ticks::hour) {
        const int step = range.width() > 48 ? 24 : 3;
        return mapped(linear_values(range.scaled(1.0 / step), 9, 1),
                      [step](double value) { return Tick{value * step, format_exact(value * step)}; });
    }
    const bool years = axis.ticks == Axis::Ticks::year;
    const auto values = axis.log && range.high > 6 * range.low ? log_values(range, most)
                                                               : linear_values(range, most, years ? 1 : 1e-300);
    const bool compact = range.high >= 1e5 && range.high > 6 * range.low;
    const auto are_whole = [&](double unit) {
        return std::ranges::all_of(values,
                                   [unit](double value) { return std::abs(std::remainder(value, unit)) < 1e-9; });
    };
    const bool in_cents = range.high < 1000 && !are_whole(1) && are_whole(0.01);
    return mapped(values, [&](double value) {
        if (years) {
            return Tick{value, fmt::format("{:.0f}", value)};
        }
        if (axis.ticks == Axis::Ticks::money && in_cents) {
            return Tick{value, fmt::format("${:.2f}", value)};
        }
        return Tick{value, (axis.ticks == Axis::Ticks::money ? "$" : "") +
                               (compact ? format_compact(value) : format_exact(value))};
    });
}

} // namespace ridgepoint::ui
