// Round numbers for an axis, and their labels.
#pragma once

#include "core/report/spec/chart_spec.h"

namespace ridgepoint::ui {

struct Tick {
    double value = 0;
    std::string label;
};

/// At most `most` ticks within `range`, which is in the axis's own units.
std::vector<Tick> ticks_for(const Axis& axis, Range range, int most);

} // namespace ridgepoint::ui
