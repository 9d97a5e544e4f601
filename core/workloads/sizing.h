// What the sizing of each kind of work has in common.
#pragma once

#include "core/calibration/estimator.h"
#include "core/workloads/deployment.h"

namespace ridgepoint {

struct SizingJob {
    const Estimator& estimator;
    const Chip& chip;
    Margin margin;
    const std::vector<UnitShape>& shapes;
    Detail detail;
};

/// One for each of the job's shapes, in order.
std::vector<Deployment> size_work(const Serving& work, const SizingJob& job);
std::vector<Deployment> size_work(const Training& work, const SizingJob& job);
std::vector<Deployment> size_work(const Task& work, const SizingJob& job);
std::vector<Deployment> size_work(const OnDevice& work, const SizingJob& job);

Deployment refusal(Deployment::Outcome outcome, std::string reason);

/// The chip as it is in units of that shape.
Machine confined(Machine machine, UnitShape shape);

/// Says what happens when the chip lacks the weights' format; empty if it has it.
std::string arithmetic_note(const Arithmetic& arithmetic, NumberFormat weights);

} // namespace ridgepoint
