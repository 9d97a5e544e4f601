// Checks the user's limits on the figures of chips and fleets, which the metrics measure.
#pragma once

#include "core/metrics/metric.h"
#include "core/planning/result/plan_inputs.h"

namespace ridgepoint {

/// Those on the chip's own figures, and if the context has an option for it, on that option's too.
Objections objections_to_figures(const MetricContext& context, const Requirements& requirements, const Chip& chip);

/// For the planner. `metrics` must outlive them.
FigureLimits figure_limits_for(const Metrics& metrics, const Basis& basis, const Requirements& requirements);

} // namespace ridgepoint
