#include "core/report/wording/plan/plan_labels.h"

#include "core/base/numbers.h"
#include "core/report/wording/option_words.h"

namespace ridgepoint {

const std::string& title_of(const Plan& plan, const PlannedWorkload& part) {
    return plan.workloads.size() == 1 && part.workload.name.empty() ? part.workload.model_name() : part.name;
}

std::string describe(const Load& load) {
    const std::string shape = load.burst_factor > 1
                                  ? say("{}, with bursts of {}", label_of(load.shape), format_ratio(load.burst_factor))
                                  : label_of(load.shape);
    return load.growth_per_year == 1 ? shape : say("{}, {}× a year", shape, format_exact(load.growth_per_year));
}

std::string name_of(const Supply& supply) {
    return contender_name(supply.option);
}

std::string label_of(const Rival& rival) {
    switch (rival.policy) {
    case Rival::Policy::one_chip:
        return rival.chip ? say("{} alone", rival.chip->short_name) : phrase("One chip alone");
    case Rival::Policy::cloud:
        return phrase("All in the cloud");
    case Rival::Policy::api:
        return phrase("APIs where possible");
    case Rival::Policy::measured:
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
