#include "core/study/background_results.h"

#include "core/planning/units.h"

namespace ridgepoint {
namespace {

Chips every_chip(const Catalog& catalog) {
    return mapped(catalog.chips, [](const Chip& chip) { return &chip; });
}

Chips parts_for(const PlanningData& data, const OnDevice& work) {
    Chips chips = every_chip(data.catalog);
    std::erase_if(chips, [&](const Chip* chip) { return !is_part_of(data.estimator, *chip, work.device); });
    return chips;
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

/// An empty shortlist stands for the whole market.
std::shared_ptr<const Plan> plan_of(const ReferenceData& reference, const RankingTerms& terms,
                                    const std::stop_token& stop, const Progress& progress = {}) {
    RankingInputs inputs = terms.inputs(reference);
    if (inputs.chips.empty()) {
        inputs.chips = priced_chips(inputs);
        for (const Workload& workload : terms.workloads) {
            const auto* work = workload.as<OnDevice>();
            for (const Chip* chip : work ? parts_for(inputs.data, *work) : Chips()) {
                add_once(inputs.chips, chip);
            }
        }
    }
    return std::make_shared<const Plan>(plan_for(inputs, terms.workloads, stop, progress));
}

ScenarioResult result_of(const ReferenceData& reference, const Study& study, const std::stop_token& stop) {
    if (study.is_planned()) {
        return {.plan = plan_of(reference, study.terms(), stop)};
    }
    const RankingInputs inputs = study.terms().inputs(reference);
    return {std::make_shared<const Ranking>(inputs.chips.empty() ? rank_market(inputs, stop) : rank(inputs, stop))};
}

} // namespace

Ranking rank_market(RankingInputs inputs, const std::stop_token& stop) {
    const OnDevice* work = inputs.workload ? inputs.workload->as<OnDevice>() : nullptr;
    inputs.chips = work ? parts_for(inputs.data, *work) : every_chip(inputs.data.catalog);
    return rank(inputs, stop);
}

BackgroundResults search_market(const SharedReference& shared, const Study& study, const std::stop_token& stop,
                                const Progress& progress) {
    BackgroundResults results{shared, study.terms(), study.scenarios};
    if (study.is_planned()) {
        results.plan = plan_of(*shared, results.terms, stop, progress);
        results.market_plan = study.shortlist.empty() ? results.plan : nullptr;
    } else if (study.workload()) {
        const RankingInputs inputs = results.terms.inputs(*shared);
        results.market = std::make_shared<const Ranking>(rank_market(inputs, stop));
        results.better_outside = inputs.chips.empty() ? nullptr : better_outside(rank_briefly(inputs), *results.market);
    }
    return results;
}

BackgroundResults with_what_ifs(BackgroundResults results, const Study& study, const std::stop_token& stop) {
    RankingInputs inputs = results.terms.inputs(*results.reference);
    if (inputs.chips.empty()) {
        inputs.chips = priced_chips(inputs);
    }
    WhatIfs what_ifs;
    if (results.plan && !results.market_plan) {
        RankingTerms everything = results.terms;
        everything.chips.clear();
        results.market_plan = plan_of(*results.reference, everything, stop);
    } else if (!results.plan && study.has_fleets()) {
        const Ranking ranking = rank_briefly(inputs);
        const Sensitivity sensitivity = sensitivity_of(inputs, ranking, stop);
        what_ifs = {sensitivity, sweeps_of(inputs, ranking, sensitivity.flips, stop), leader_map(inputs, stop)};
        const Option* in_full = ranking.leader && results.market ? results.market->like(*ranking.leader) : nullptr;
        if (in_full != nullptr && in_full->needs_a_pilot()) {
            inputs.chips = {in_full->chip};
            inputs.workload->as<Serving>()->tpot_ms *= 1.25;
            what_ifs.eased = std::make_shared<const Ranking>(rank(inputs, stop));
        }
    }
    for (const Scenario& scenario : study.scenarios) {
        what_ifs.scenarios.push_back(result_of(*results.reference, study.in(scenario), stop));
    }
    results.what_ifs = std::move(what_ifs);
    return results;
}

} // namespace ridgepoint
