// What the sizing of each kind of work has in common.
#pragma once

#include "core/performance/fleet.h"

namespace ridgepoint {

Fleet size_serving(const Estimator& estimator, const Workload& workload, const Chip& chip);
Fleet size_training(const Estimator& estimator, const Workload& workload, const Chip& chip);
Fleet size_vision(const Estimator& estimator, const Workload& workload, const Chip& chip);

Fleet refusal(const Chip& chip, Fleet::Outcome outcome, std::string reason);

/// Up to whole servers; below one server, to a smaller machine if any is on offer.
double obtainable_count(const Chip& chip, const Machine& machine, double chips);

/// Says what happens when the chip lacks the weights' format; empty if it has it.
std::string arithmetic_note(const Arithmetic& arithmetic, NumberFormat weights);

} // namespace ridgepoint
