// Inferences a second for CNNs and encoders: the published measurement where there is one, else an estimate.
#pragma once

#include "core/calibration/estimator.h"

namespace ridgepoint {

struct VisionJob {
    const Chip* chip = nullptr;
    const VisionModel* model = nullptr;
    NumberFormat precision = NumberFormat::int8;
    std::optional<double> batch; ///< Nothing for as large as helps.
};

struct VisionEstimate {
    PerSecond rate;
    Seconds latency; ///< Of one batch.
    bool latency_measured = false;
    std::optional<Joules> energy; ///< For one inference, at rated power.
    Certainty certainty;
    Evidence evidence;
    const VisionRun* run = nullptr; ///< The measurement used, or the one that the estimate is scaled from.
};

/// The formula alone. Nothing for a chip with no usable peak rate.
std::optional<PerSecond> modelled_rate(const Machine& machine, const VisionTuning& tuning, const VisionJob& job);
Result<VisionEstimate> estimate_vision(const Estimator& estimator, const VisionJob& job);

} // namespace ridgepoint
