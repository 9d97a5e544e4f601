#include "core/report/wording/plan_labels.h"

#include "core/base/numbers.h"
#include "core/report/wording/option_words.h"

namespace ridgepoint {

const std::string& title_of(const Plan& plan, const WorkloadPlan& workload_plan) {
    const std::optional<Workload>& workload = workload_plan.workload;
    return plan.workloads.size() == 1 && workload && workload->name.empty() ? workload->model_name()
                                                                            : workload_plan.name;
}

std::string describe(const Load& load) {
    const std::string shape = load.burst_factor > 1
                                  ? say("{}, with bursts of {}", label_of(load.shape), format_ratio(load.burst_factor))
                                  : label_of(load.shape);
    return load.growth_per_year == 1 ? shape : say("{}, {}× a year", shape, format_exact(load.growth_per_year));
}

std::string name_of(const Allocation& allocation) {
    return allocation.offer->api() ? api_name(*allocation.offer) : allocation.chip->short_name;
}

std::string so_many(double chips, const Chip& chip) {
    return fmt::format("{} × {}", format_exact(without_noise(chips)), chip.short_name);
}

std::string label_of(const Baseline& baseline) {
    switch (baseline.policy) {
    case Baseline::Policy::one_chip:
        return baseline.chip ? say("{} alone", baseline.chip->short_name) : phrase("One chip alone");
    case Baseline::Policy::cloud:
        return phrase("All in the cloud");
    case Baseline::Policy::api:
        return phrase("APIs where possible");
    case Baseline::Policy::measured:
        break;
    }
    return phrase("Benchmarked options only");
}

std::string label_of(Stress::Case what) {
    switch (what) {
    case Stress::Case::half_growth:
        return phrase("Half the growth");
    case Stress::Case::planned:
        return phrase("As planned");
    case Stress::Case::double_growth:
        return phrase("Double the growth");
    case Stress::Case::slow_chips:
        break;
    }
    return phrase("Slower chips");
}

} // namespace ridgepoint
