#include "core/report/wording/benchmark_command.h"

#include "core/report/wording/benchmark/benchmarks.h"

namespace ridgepoint {

std::string benchmark_command(const Estimator& estimator, const Workload& workload, const Option& option) {
    if (option.sized() == nullptr && option.api() == nullptr) {
        return {};
    }
    if (const auto* work = workload.as<Serving>()) {
        return option.api() ? api_benchmark(estimator, *work, option) : serving_benchmark(estimator, workload, option);
    }
    if (workload.as<Training>()) {
        return training_benchmark(estimator, workload, option);
    }
    return workload.as<OnDevice>() ? device_benchmark(estimator, workload, option)
                                   : task_benchmark(estimator, workload, option);
}

} // namespace ridgepoint
