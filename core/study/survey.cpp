#include "core/study/survey.h"

#include "core/base/lookup.h"

namespace ridgepoint {
namespace {

LeaderMap leader_map(const Knowledge& knowledge, const Study& study) {
    const Workload& stated = study.workload;
    const Chips chips = shortlist_of(knowledge.catalog, study);
    LeaderMap map{.input_tokens = {250, 1000, 4000, 16'000, 64'000}, .tpot_ms = {5, 10, 20, 50, 100}};
    std::erase_if(map.input_tokens,
                  [&](double tokens) { return !check_context(stated.model, tokens + stated.output_tokens, ""); });
    for (const double target : map.tpot_ms) {
        map.cells.push_back(mapped(map.input_tokens, [&](double tokens) {
            Workload varied = stated;
            varied.input_tokens = tokens;
            varied.tpot_ms = target;
            // A longer prompt is allowed longer for its first token, in proportion.
            varied.ttft_ms *= std::max(tokens / stated.input_tokens, 1.0);
            const Fleets fleets = size_fleets(knowledge.estimator, varied, chips);
            const auto ranking = rank_fleets({knowledge.catalog, knowledge.metrics, study.basis, &fleets},
                                             study.priorities.requirements, chips);
            const RankedFleet* leader = leading_fleet(ranking);
            return leader ? LeaderMap::Cell{leader->fleet->chip, leader->cost.value, leader->cost.owned,
                                            leader->fleet->certainty.validated()}
                          : LeaderMap::Cell{};
        }));
    }
    return map;
}

} // namespace

Survey survey_of(const SharedKnowledge& shared, const Study& study) {
    const Knowledge& knowledge = *shared;
    const Chips all = mapped(knowledge.catalog.chips, [](const Chip& chip) { return &chip; });
    Survey survey{shared, study};
    if (study.workload.kind != WorkKind::none) {
        survey.fleets = std::make_shared<Fleets>(size_fleets(knowledge.estimator, study.workload, all));
    }
    if (study.workload.kind == WorkKind::serving) {
        survey.leaders = leader_map(knowledge, study);
    }
    const Appraisal appraisal(knowledge, study, survey.fleets);
    survey.sensitivity = sensitivity_of(knowledge, appraisal);
    survey.pipelines = pipeline_plans(knowledge, appraisal);
    return survey;
}

} // namespace ridgepoint
