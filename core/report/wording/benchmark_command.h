// The benchmark that would test an option's estimate, as lines for a shell.
#pragma once

#include "core/planning/result/option.h"

namespace ridgepoint {

/// Comments say what to set up and what to expect. Where no common tool times such work, there are only those.
/// Empty for a fleet that was not sized.
std::string benchmark_command(const Estimator& estimator, const Workload& workload, const Option& option);

} // namespace ridgepoint
