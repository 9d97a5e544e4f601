#include "core/study/pipeline_plan.h"

namespace ridgepoint {
namespace {

/// The study turned to its training stage. Typed fleets, and limits on the serving fleet, do not apply to it.
Study training_study(Study study) {
    Workload& workload = study.workload;
    workload.kind = WorkKind::training;
    workload.precision = NumberFormat::bf16;
    if (const auto longest = static_cast<double>(workload.model.shape.max_context); longest > 0) {
        workload.sequence_length = std::min(workload.sequence_length, longest);
    }
    study.priorities.requirements.limits.clear();
    study.costs.present_stack.clear();
    for (auto& [id, quote] : study.costs.quotes) {
        quote = {.hourly_usd = quote.hourly_usd};
    }
    return study;
}

/// Those that compete with the leader on equal terms.
std::vector<const Contender*> rivals_in(const Decision& decision) {
    std::vector<const Contender*> rivals;
    const Contender* leader = decision.leader();
    for (const Contender& entry : decision.ranking) {
        if (leader && entry.tier == leader->tier && entry.validated() == leader->validated()) {
            rivals.push_back(&entry);
        }
    }
    return rivals;
}

} // namespace

std::vector<PipelinePlan> pipeline_plans(const Knowledge& knowledge, const Appraisal& serving) {
    if (!serving.study().also_train || serving.study().workload.kind != WorkKind::serving) {
        return {};
    }
    const Appraisal training(knowledge, training_study(serving.study()));
    const Costing& costing = serving.costing();
    std::vector<PipelinePlan> plans;
    for (const Contender* trainer : rivals_in(training.decision)) {
        for (const Contender* server : rivals_in(serving.decision)) {
            const bool same = trainer->chip == server->chip;
            plans.push_back({trainer->name(), server->name(), same, trainer->cost, server->plan->total(),
                             same ? Usd{} : costing.migration(trainer->chip->text(Field::stack), *server->chip)});
        }
    }
    std::ranges::stable_sort(plans, {},
                             [](const PipelinePlan& plan) { return std::pair(plan.one_chip, plan.total()); });
    plans.erase(std::ranges::unique(plans, {}, &PipelinePlan::one_chip).begin(), plans.end());
    std::ranges::stable_sort(plans, {}, &PipelinePlan::total);
    return plans;
}

} // namespace ridgepoint
