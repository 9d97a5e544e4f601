// A closed interval of plain numbers.
#pragma once

#include "core/base/lookup.h"

#include <algorithm>

namespace ridgepoint {

struct Range {
    double low = 0;
    double high = 0;

    static constexpr Range exactly(double value) { return {value, value}; }

    constexpr double width() const { return high - low; }
    constexpr bool contains(double value) const { return low <= value && value <= high; }
    constexpr Range including(double value) const { return {std::min(low, value), std::max(high, value)}; }
    constexpr Range scaled(double factor) const { return {low * factor, high * factor}; }
    constexpr Range operator+(Range other) const { return {low + other.low, high + other.high}; }
    constexpr bool operator==(const Range&) const = default;
};

} // namespace ridgepoint
