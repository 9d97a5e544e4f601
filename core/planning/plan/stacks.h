// The software stacks that a plan may use, each with a bit, and what moving to them and keeping them up costs.
#pragma once

#include "core/planning/cost_model.h"

namespace ridgepoint {

class Stacks {
public:
    struct Stack {
        std::string id;
        CostBreakdown always;
        CostBreakdown if_further; ///< Unless it is the first in use, in this order.
    };

    /// `model` has the study's present stack.
    Stacks(const CostModel& model, const Chips& chips);

    const std::vector<Stack>& all() const { return stacks_; }
    std::uint64_t bit_of(const Chip& chip) const;
    /// For each stack in turn.
    std::vector<CostBreakdown> costs_of(std::uint64_t used) const;
    CostBreakdown cost_of(std::uint64_t used) const;

private:
    std::vector<Stack> stacks_;
    Seconds period_;
};

} // namespace ridgepoint
