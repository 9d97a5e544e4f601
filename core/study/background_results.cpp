#include "core/study/background_results.h"

namespace ridgepoint {
namespace {

/// An empty shortlist stands for the whole market.
PlanInputs inputs_of(const PlanTerms& terms, const ReferenceData& reference) {
    PlanInputs inputs = terms.inputs(reference);
    return inputs.chips.empty() ? over_the_market(std::move(inputs)) : inputs;
}

ScenarioResult result_of(const SharedReference& reference, const Study& study, const Scenario& scenario,
                         const std::stop_token& stop) {
    const Study changed = study.in(scenario);
    ScenarioResult result{changed.own == study.own ? reference
                                                   : with_own(reference->shipped ? reference->shipped : reference,
                                                              *changed.own, *changed.prices)};
    result.plan = std::make_shared<const Plan>(bare_plan_for(inputs_of(changed.terms(), *result.reference), stop));
    return result;
}

} // namespace

Readiness BackgroundResults::readiness_for(const Study& study) const {
    if (!market) {
        return plan ? Readiness::plan : Readiness::nothing;
    }
    return what_ifs.contains(study.shown) && scenarios == study.scenarios ? Readiness::everything : Readiness::market;
}

BackgroundResults advanced(BackgroundResults results, const Study& study, const std::stop_token& stop,
                           const Progress& progress) {
    const PlanInputs inputs = inputs_of(results.terms, *results.reference);
    if (!results.plan) {
        results.plan = std::make_shared<const Plan>(plan_for(inputs, stop, progress));
        results.market = results.terms.chips.empty() || inputs.workloads.empty() ? results.plan : nullptr;
    } else if (!results.market) {
        results.market = std::make_shared<const Plan>(bare_plan_for(over_the_market(inputs), stop));
        results.better_outside = better_chips(*results.plan, *results.market, inputs.chips);
    } else {
        if (!results.what_ifs.contains(study.shown)) {
            results.what_ifs[study.shown] =
                std::make_shared<const WhatIfs>(what_ifs_of(inputs, *results.plan, study.shown, stop));
        }
        if (results.scenarios != study.scenarios) {
            results.scenarios = study.scenarios;
            results.scenario_results = mapped(study.scenarios, [&](const Scenario& scenario) {
                return result_of(results.reference, study, scenario, stop);
            });
        }
    }
    return results;
}

PlanInputs over_the_market(PlanInputs inputs) {
    inputs.chips.clear();
    for (const Chip& chip : inputs.data.catalog.chips) {
        const auto can_use = [&](const Workload& workload) {
            const auto* work = workload.as<OnDevice>();
            return work == nullptr || is_part_of(inputs.data.estimator, chip, work->device);
        };
        if (std::ranges::any_of(inputs.workloads, can_use)) {
            inputs.chips.push_back(&chip);
        }
    }
    return inputs;
}

} // namespace ridgepoint
