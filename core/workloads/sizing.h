// What the sizing of each kind of work has in common.
#pragma once

#include "core/calibration/estimator.h"
#include "core/workloads/deployment.h"

namespace ridgepoint {

struct SizingJob {
    const Estimator& estimator;
    const Chip& chip;
    Margin margin;
};

std::unique_ptr<Sizer> sizer_of(const Serving& work, const SizingJob& job);
std::unique_ptr<Sizer> sizer_of(const Training& work, const SizingJob& job);
std::unique_ptr<Sizer> sizer_of(const Task& work, const SizingJob& job);
std::unique_ptr<Sizer> sizer_of(const OnDevice& work, const SizingJob& job);

Deployment refused(Deployment::Outcome outcome, std::string reason);
/// For work that meets its targets by the central estimate, but not with that probability.
Deployment too_uncertain(double confidence);

/// Whether `one` makes `other` pointless in units of so many chips, at any load.
bool outdoes(const Configuration& one, const Configuration& other, int unit_chips);

/// The chip as it is in units of that shape.
Machine confined(Machine machine, UnitShape shape);

/// Says what happens when the chip lacks the weights' format; empty if it has it.
std::string arithmetic_note(const Arithmetic& arithmetic, NumberFormat weights);

} // namespace ridgepoint
