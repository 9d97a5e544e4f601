#include "core/planning/pipeline_plan.h"

namespace ridgepoint {
namespace {

/// Typed fleets, and limits on the serving fleet's figures, do not apply to the training run.
RankingInputs training_inputs(RankingInputs inputs, const Serving& serving) {
    const TrainingStage& stage = serving.also_train;
    const auto longest = static_cast<double>(serving.model.shape.max_context);
    inputs.workload->work =
        Training{.model = serving.model,
                 .training_tokens = stage.training_tokens,
                 .sequence_length = longest > 0 ? std::min(stage.sequence_length, longest) : stage.sequence_length,
                 .deadline_days = stage.deadline_days,
                 .goodput = 1};
    inputs.screen.option = nullptr;
    inputs.costs.present_stack.clear();
    inputs.procurement.yearly_budget_usd.reset();
    for (auto& [id, quote] : inputs.procurement.quotes) {
        quote = {.hourly_usd = quote.hourly_usd};
    }
    return inputs;
}

std::vector<const Option*> fleets_in(const Ranking& ranking) {
    std::vector<const Option*> fleets = ranking.finalists;
    std::erase_if(fleets, [](const Option* option) { return !option->may_lead() || option->api() != nullptr; });
    return fleets;
}

} // namespace

std::vector<PipelinePlan> pipeline_plans(const RankingInputs& inputs, const Ranking& serving) {
    const Serving* work = inputs.workload ? inputs.workload->as<Serving>() : nullptr;
    if (!work || !work->also_train.wanted) {
        return {};
    }
    const Ranking training = rank_briefly(training_inputs(inputs, *work));
    std::vector<PipelinePlan> plans;
    for (const Option* trainer : fleets_in(training)) {
        for (const Option* server : fleets_in(serving)) {
            const Usd porting = trainer->chip == server->chip
                                    ? Usd{}
                                    : serving.model.migration(trainer->chip->text(Field::stack), *server->chip);
            plans.push_back({*trainer, *server, porting});
        }
    }
    std::ranges::stable_sort(plans, {},
                             [](const PipelinePlan& plan) { return std::pair(plan.one_chip(), plan.total()); });
    plans.erase(std::ranges::unique(plans, {}, &PipelinePlan::one_chip).begin(), plans.end());
    std::ranges::stable_sort(plans, {}, &PipelinePlan::total);
    return plans;
}

} // namespace ridgepoint
