// The benchmark for each kind of work. Unless it is for an API, the option must have been sized.
#pragma once

#include "core/planning/result/option.h"

namespace ridgepoint {

std::string api_benchmark(const Estimator& estimator, const Serving& work, const Option& option);
std::string serving_benchmark(const Estimator& estimator, const Workload& workload, const Option& option);
std::string device_benchmark(const Estimator& estimator, const Workload& workload, const Option& option);
std::string training_benchmark(const Estimator& estimator, const Workload& workload, const Option& option);
/// For an API too.
std::string task_benchmark(const Estimator& estimator, const Workload& workload, const Option& option);

} // namespace ridgepoint
