#include "core/study/study_results.h"

namespace ridgepoint {

const Chip* StudyResults::leader() const {
    if (!ranked()) {
        return score_lead.leader;
    }
    return ranking->leader ? ranking->leader->chip : nullptr;
}

const Ranking* StudyResults::market() const {
    if (background && background->market_plan) {
        return &background->market_plan->workloads[study.shown].ranking;
    }
    return background ? background->market.get() : nullptr;
}

std::vector<const Option*> StudyResults::finalists() const {
    std::vector<const Option*> shown;
    for (const Option* option : ranking->finalists) {
        // Of the whole market, only chips that could be compared are worth naming.
        if (ranking.get() != market() || (shown.size() < largest_shortlist && option->compared()) || option->api()) {
            shown.push_back(option);
        }
    }
    return shown;
}

MetricContext StudyResults::cost_context() const {
    return {.catalog = reference->catalog,
            .metrics = reference->metrics,
            .basis = study.basis,
            .costs = ranking->model,
            .ranking = ranking.get(),
            .market = market(),
            .has_workload = !study.workloads.empty()};
}

MetricContext StudyResults::context() const {
    MetricContext context = cost_context();
    context.ranking = ranked() ? context.ranking : nullptr;
    return context;
}

std::optional<int> StudyResults::colour_of(const Chip& chip) const {
    const Shortlisted* entry = with_id(study.shortlist, chip.id);
    return entry ? std::optional(entry->colour) : std::nullopt;
}

} // namespace ridgepoint
