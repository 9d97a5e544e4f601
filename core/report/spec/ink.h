// A colour named by its meaning. The theme turns it into a real one.
#pragma once

#include <string>

namespace ridgepoint {

struct Ink {
    enum class Kind { neutral, empty, clear, accent, chip, other_chip, series };

    Kind kind = Kind::neutral;
    int index = 0;

    static Ink chip(int colour) { return {Kind::chip, colour}; }
    static Ink series(std::size_t position) { return {Kind::series, static_cast<int>(position)}; }
    bool operator==(const Ink&) const = default;
};

/// Names one figure, so that a click on it can be answered with its explanation.
struct FigureRef {
    enum class Kind { none, chip, metric, criterion, score, cost, measurement, option, listing, own_offer };

    Kind kind = Kind::none;
    std::string chip;
    std::string id; ///< Of the metric, criterion, measurement, option or listing.

    bool operator==(const FigureRef&) const = default;
};

} // namespace ridgepoint
