// Accuracy, measured by leaving out one whole source at a time.
#pragma once

#include "core/performance/measurements.h"

namespace ridgepoint {

/// A measurement predicted by a fit that never saw its source.
struct HeldOut {
    double predicted = 0;
    Range range; ///< Sized from the errors on the other sources alone.
};
using HeldOutById = std::map<std::string, HeldOut>;

struct Refit {
    Calibration calibration; ///< On every source.
    HeldOutById held_out;
};

Refit refit(const Estimator& estimator, RunKind kind, const std::vector<Measurement>& measurements);

struct Accuracy {
    std::size_t rows = 0;
    std::size_t unanswered = 0;
    double median = 0; ///< Of |predicted - measured| ÷ measured.
    double p90 = 0;
    double inside = 0; ///< The share of measurements within their 80% range.
    double bias = 0;   ///< The median of predicted ÷ measured, less 1.
};

/// Over the scored ones among `measurements`.
Accuracy accuracy_of(const std::vector<const Measurement*>& measurements, const HeldOutById& held_out);

std::string to_csv(const HeldOutById& held_out);
/// Inside `guarded`.
HeldOutById read_held_out(const DataFile& file);

} // namespace ridgepoint
