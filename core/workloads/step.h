// What every kind of work's estimator says of one pass through a model.
#pragma once

#include "core/calibration/machine.h"
#include "core/models/model_shape.h"

namespace ridgepoint {

inline constexpr Bytes activation = bytes_of(NumberFormat::bf16);

/// One pass through the model, by what its time goes to.
struct StepTime {
    Seconds compute;
    Seconds weights;
    Seconds cache;
    Seconds links;
    Seconds overhead;

    Seconds total() const { return compute + weights + cache + links + overhead; }
    /// With so many of another step.
    StepTime plus(const StepTime& other, double count) const {
        return {compute + other.compute * count, weights + other.weights * count, cache + other.cache * count,
                links + other.links * count, overhead + other.overhead * count};
    }
    StepTime times(double factor) const { return StepTime{}.plus(*this, factor); }
    /// The largest part, in words.
    std::string_view limit() const;
};

/// On one chip.
struct MemoryUse {
    Bytes weights;
    Bytes cache;       ///< In training, the optimizer's state and the gradients.
    Bytes activations; ///< In serving, with what the engine sets aside.
    Bytes capacity;

    Bytes used() const { return weights + cache + activations; }
};

/// Heads narrower than the matrix units leave part of them idle.
double head_efficiency(const ModelShape& model);

/// The rate of what stays at 16 bits, such as attention.
OpsPerSecond wide_peak_of(const Machine& machine, const Arithmetic& arithmetic);
/// Two things that run at once, with imperfect overlap.
Seconds overlapped(Seconds a, Seconds b);

} // namespace ridgepoint
