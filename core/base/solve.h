// Finds where a rising function reaches a limit.
#pragma once

#include "core/base/range.h"

#include <cmath>
#include <numbers>
#include <optional>

namespace ridgepoint {

/// The largest value in the positive `range` at which `share`, which is positive and rises, is at most 1.
/// False position on logarithms (the Illinois method), which needs few calls where `share` is near a power law.
template <class Share>
std::optional<double> largest_within(Range range, const Share& share) {
    constexpr double tolerance = 2e-5;
    constexpr int most_steps = 40;
    double above = std::log(share(range.high));
    if (above <= 0) {
        return range.high;
    }
    double below = std::log(share(range.low));
    if (below > 0) {
        return std::nullopt;
    }
    bool last_passed = false;
    for (int step = 0; step < most_steps && range.high > range.low * (1 + tolerance); ++step) {
        // It aims just under the limit, so as to end on the passing side.
        const double place = std::clamp((-tolerance / 2 - below) / (above - below), 0.001, 0.999);
        const double middle = range.low * std::pow(range.high / range.low, place);
        const double miss = std::log(share(middle));
        const bool passed = miss <= 0;
        const double stale = step > 0 && passed == last_passed ? 0.5 : 1;
        last_passed = passed;
        if (passed && miss > -tolerance) {
            return middle;
        }
        range = passed ? Range{middle, range.high} : Range{range.low, middle};
        below = passed ? miss : below * stale;
        above = passed ? above * stale : miss;
    }
    return range.low;
}

/// How many standard deviations above its mean a normal variable stays below with that probability.
inline double standard_score(double probability) {
    constexpr int newton_steps = 12;
    double score = 0;
    for (int step = 0; step < newton_steps; ++step) {
        const double density = std::exp(-score * score / 2) / std::sqrt(2 * std::numbers::pi);
        score += (probability - std::erfc(-score / std::numbers::sqrt2) / 2) / density;
    }
    return score;
}

} // namespace ridgepoint
