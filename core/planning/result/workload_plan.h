// One workload's options in order, with the one that the plan recommends.
#pragma once

#include "core/planning/result/option.h"

namespace ridgepoint {

class WorkloadPlan {
public:
    /// `all` starts with the recommendation, if there is one.
    WorkloadPlan(CostModel costs, std::vector<Option> all, bool has_recommendation);

    std::optional<Workload> workload; ///< Nothing for typed fleets.
    std::string name;
    CostModel model;
    /// The recommendation, then the other eligible ones by cost, then the rest, nearest to eligible first.
    std::vector<Option> options;

    /// Null where nothing is eligible, or nothing fits beside the other workloads.
    const Option* recommended() const { return has_recommendation_ ? options.data() : nullptr; }
    /// The same, but null for work on a device too.
    const Option* priced() const { return has_recommendation_ && options.front().cost ? options.data() : nullptr; }
    bool is_left_out() const { return !has_recommendation_; }
    /// The cheapest eligible option on another chip or API.
    const Option* runner_up() const { return at(runner_up_); }
    /// Where nothing is recommended, the one that needs the smallest change of the study.
    const Option* nearest() const { return at(nearest_); }
    /// The first option of each chip, the first API within reach and the runner-up, in the options' order.
    std::vector<const Option*> best_per_chip() const;
    /// Pass null for the APIs.
    const Option* best_on(const Chip* contender) const;
    /// The first within reach, whether or not the study allows that way.
    const Option* best_on(const Chip* contender, Way way) const;
    /// For a year, or for one run.
    Usd cost_of(const Option& option) const { return option.total() / model.periods(); }

    /// For fleets that do not do equal work.
    void recommend_nothing();

private:
    const Option* at(std::optional<std::size_t> index) const { return index ? &options[*index] : nullptr; }

    bool has_recommendation_;
    std::optional<std::size_t> runner_up_;
    std::optional<std::size_t> nearest_;
    std::vector<std::size_t> best_per_chip_;
    std::map<const Chip*, std::vector<std::size_t>> by_contender_;
};

} // namespace ridgepoint
