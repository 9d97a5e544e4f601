// Fits an estimator's parameters to measurements, shrinking every group toward the common prior.
#pragma once

#include "core/calibration/calibration.h"
#include "core/calibration/measurement.h"

namespace ridgepoint {

/// Leaves the ranges empty: they come from errors on sources that were left out.
Calibration fit(std::span<const Parameter> parameters, const std::vector<const Measurement*>& measurements);

} // namespace ridgepoint
