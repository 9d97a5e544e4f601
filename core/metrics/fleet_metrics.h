// The metrics of a chip's best option: its size, speed, cost and energy.
#pragma once

#include "core/metrics/metric.h"

namespace ridgepoint {

/// In the order of the comparison table.
Metrics make_fleet_metrics();

/// The ids of the speeds that are shown for a kind of work.
Strings speed_metrics(WorkKind kind);

} // namespace ridgepoint
