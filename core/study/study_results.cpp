#include "core/study/study_results.h"

namespace ridgepoint {

const Chip* StudyResults::leader() const {
    if (!ranked()) {
        return score_lead.leader;
    }
    return shown().recommended() ? shown().recommended()->chip : nullptr;
}

StudyResults StudyResults::showing(std::size_t workload_index) const {
    StudyResults other = *this;
    other.study.shown = workload_index;
    other.readiness = std::min(readiness, background->readiness_for(other.study));
    return other;
}

const WorkloadPlan* StudyResults::market() const {
    return background->market && study.workload() ? &background->market->workloads.at(study.shown) : nullptr;
}

const WhatIfs* StudyResults::what_ifs() const {
    return ranked() && !awaits_background() ? background->what_ifs.at(study.shown).get() : nullptr;
}

std::vector<const Option*> StudyResults::best_per_chip() const {
    std::vector<const Option*> best;
    for (const Option* option : shown().best_per_chip()) {
        // Of the whole market, only chips that could be compared are worth naming.
        if (plan != background->market || study.workloads.empty() || option->api() != nullptr ||
            (best.size() < largest_shortlist && option->has_objective())) {
            best.push_back(option);
        }
    }
    return best;
}

MetricContext StudyResults::cost_context() const {
    return {.catalog = reference->catalog,
            .metrics = reference->metrics,
            .basis = study.basis,
            .costs = costs(),
            .plan = &shown(),
            .market = market(),
            .has_workload = !study.workloads.empty()};
}

MetricContext StudyResults::context() const {
    MetricContext context = cost_context();
    context.plan = ranked() ? context.plan : nullptr;
    return context;
}

std::optional<int> StudyResults::colour_of(const Chip& chip) const {
    const Shortlisted* entry = with_id(study.shortlist, chip.id);
    return entry ? std::optional(entry->colour) : std::nullopt;
}

} // namespace ridgepoint
