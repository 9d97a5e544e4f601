// The inputs that a what-if can move, one at a time, and the workload's options at each value.
#pragma once

#include "core/planning/search/planner.h"

namespace ridgepoint {

/// How far a lever is moved, as a factor.
inline constexpr double farthest_change = 8;

struct Lever {
    enum class Kind { price, average_load, electricity, demand, prompt, answer, token_target, deadline, runs, latency };

    Kind kind = Kind::price;
    std::string input; ///< The id of the workload's number or of the cost input, if it is one.
    double value = 0;  ///< Today's. For a price: a chip-hour's, a system's, or a year's API fees.
    Range valid;
    bool whole = false;
    /// Whose price it is: all of one chip's on one pricing model, or one provider's API.
    const Chip* chip = nullptr;
    Way way = Way::buy;
    std::string provider;

    bool is_price_of(const Option& option) const;
};

Lever price_lever(const WorkloadPlan& plan, const Option& option);
/// All that the workload has, but for the prices.
std::vector<Lever> levers_of(const WorkloadPlan& plan);

/// Plans one workload again and again. The other workloads stay as they are planned.
class WhatIf {
public:
    /// The workload's options at one value.
    class Outcome {
    public:
        Outcome(const Planner& planner, std::size_t index, const std::optional<Workload>& resized,
                const Variation& variation);

        const std::optional<Option>& recommended();
        /// The cheapest that is eligible on that one's chip and pricing model.
        std::optional<Option> like(const Option& option);
        const CostModel& model() const { return candidates_.model(); }

    private:
        const Planner& planner_;
        std::size_t index_;
        std::unique_ptr<SizingCache> sizings_;
        Candidates candidates_;
        std::optional<std::optional<Option>> recommended_;
    };

    WhatIf(PlanInputs inputs, std::size_t index, const std::stop_token& stop);

    /// Null for a value out of range, or one that makes the workload impossible.
    std::unique_ptr<Outcome> at(const Lever& lever, double value) const;
    /// For another workload in its place.
    Outcome with(const Workload& workload) const;

private:
    PlanInputs inputs_;
    std::size_t index_;
    Planner planner_;
};

} // namespace ridgepoint
