// A workload's options in order of their total cost, with the leader and how safe its lead is.
#pragma once

#include "core/planning/option_search.h"
#include "core/planning/what_if/break_even.h"

#include <stop_token>

namespace ridgepoint {

/// The rules on chips and on an option's figures, which come from outside planning.
struct Screen {
    std::function<Eligibility(const CostModel&, const Chip&)> chip;
    std::function<Eligibility(const CostModel&, const HostedApi&)> api;
    std::function<void(const CostModel&, const Option&, Eligibility&)> option;
    /// The limits on what an option costs, if there are any. A plan holds its whole courses to them.
    std::function<void(const CostModel&, const Option&, Eligibility&)> cost;
};

struct RankingInputs {
    PlanningData data;
    std::optional<Workload> workload; ///< Without one, only typed fleets have options.
    Procurement procurement;
    CostSettings costs;
    Chips chips;
    Screen screen;
    Repricing repricing;

    Deployments deployments(Detail detail) const { return {data.estimator, workload ? &*workload : nullptr, detail}; }
};

/// Its pointers lead into its own options, so it is moved and never copied.
struct Ranking {
    explicit Ranking(CostModel costs) : model(std::move(costs)) {}
    Ranking(Ranking&&) = default;
    Ranking(const Ranking&) = delete;

    CostModel model;
    /// The leader, then the others that may lead by cost, then the rest, nearest to leading first.
    std::vector<Option> options;
    /// The first option of each chip, the first API within reach and the runner-up, in the options' order.
    std::vector<const Option*> finalists;

    const Option* leader = nullptr;
    /// The cheapest that may lead on another chip or API.
    const Option* runner_up = nullptr;
    /// Whether the runner-up is the cheaper in one outcome in five. It needs the simulation.
    bool too_close = false;
    /// The cheapest, where a measured option leads in its place.
    const Option* passed_over = nullptr;
    /// A run that costs a little less than the leader's, and takes at least twice as long.
    const Option* slower = nullptr;
    /// The cheapest measured option, where the leader is not one.
    const Option* fallback = nullptr;
    /// Where none may lead, the one that needs the smallest change of the limits.
    const Option* nearest = nullptr;

    /// For each chip. A what-if has none.
    std::map<const Chip*, BreakEven> break_evens;

    /// Pass null for the APIs.
    const Option* finalist(const Chip* contender) const;
    /// The first within reach, whether or not the study allows that way.
    const Option* best_of(const Chip* contender, Way way) const;
    /// The same for an option of another ranking.
    const Option* like(const Option& other) const;
    /// For a year, or for one run.
    Usd cost_of(const Option& option) const { return option.total() / model.periods(); }
};

/// With the simulation.
Ranking rank(const RankingInputs& inputs, const std::stop_token& stop = {});

/// Without it, for what-ifs. `deployments` must be for the inputs' workload.
Ranking rank_briefly(const RankingInputs& inputs, Deployments& deployments, const std::stop_token& stop = {});
Ranking rank_briefly(const RankingInputs& inputs);

/// Sorts its options, and names the leader and the finalists.
void put_in_order(Ranking& ranking);
/// For the fleets that have no price, once there is a leader.
void add_tying_prices(Ranking& ranking);

} // namespace ridgepoint
