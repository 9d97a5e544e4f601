#include "core/study/background_results.h"

#include "core/planning/units.h"

namespace ridgepoint {
namespace {

Chips every_chip(const Catalog& catalog) {
    return mapped(catalog.chips, [](const Chip& chip) { return &chip; });
}

/// With an empty shortlist, what-ifs are asked of the market's chips that have a price of some kind.
Chips priced_chips(const RankingInputs& inputs) {
    const CostModel model(inputs.data, inputs.costs, inputs.procurement);
    Chips chips = every_chip(inputs.data.catalog);
    std::erase_if(chips, [&](const Chip* chip) {
        return !inputs.procurement.quotes.contains(chip->id) && offers_of(model, *chip).empty() &&
               systems_of(model, *chip).empty();
    });
    return chips;
}

const Option* better_outside(const Ranking& shortlist, const Ranking& market) {
    const Option* best = market.leader;
    if (!best || !best->contender() || shortlist.finalist(best->chip)) {
        return nullptr;
    }
    const double saving = market.model.data().costs.clear_saving;
    return !shortlist.leader || best->burden() <= shortlist.leader->burden() * (1 - saving) ? best : nullptr;
}

} // namespace

Ranking rank_market(RankingInputs inputs, const std::stop_token& stop) {
    inputs.chips = every_chip(inputs.data.catalog);
    if (const OnDevice* work = inputs.workload ? inputs.workload->as<OnDevice>() : nullptr) {
        std::erase_if(inputs.chips,
                      [&](const Chip* chip) { return !is_part_of(inputs.data.estimator, *chip, work->device); });
    }
    return rank(inputs, stop);
}

BackgroundResults search_market(const SharedReference& shared, const Study& study, const std::stop_token& stop) {
    BackgroundResults results{shared, study.terms(), study.scenarios};
    if (study.workload) {
        const RankingInputs inputs = results.terms.inputs(*shared);
        results.market = std::make_shared<const Ranking>(rank_market(inputs, stop));
        results.better_outside = inputs.chips.empty() ? nullptr : better_outside(rank_briefly(inputs), *results.market);
    }
    return results;
}

BackgroundResults with_what_ifs(BackgroundResults results, const Study& study, const std::stop_token& stop) {
    RankingInputs inputs = results.terms.inputs(*results.reference);
    const bool whole_market = inputs.chips.empty();
    if (whole_market) {
        inputs.chips = priced_chips(inputs);
    }
    WhatIfs what_ifs;
    if (study.has_fleets()) {
        const Ranking ranking = rank_briefly(inputs);
        const Sensitivity sensitivity = sensitivity_of(inputs, ranking, stop);
        what_ifs = {sensitivity, sweeps_of(inputs, ranking, sensitivity.flips, stop), leader_map(inputs, stop),
                    pipeline_plans(inputs, ranking)};
    }
    for (const Scenario& scenario : study.scenarios) {
        const RankingInputs varied = study.in(scenario).terms().inputs(*results.reference);
        what_ifs.scenario_rankings.push_back(
            std::make_shared<const Ranking>(whole_market ? rank_market(varied, stop) : rank(varied, stop)));
    }
    results.what_ifs = std::move(what_ifs);
    return results;
}

} // namespace ridgepoint
