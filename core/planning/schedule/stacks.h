// The software stacks that a plan may use, and what moving to them and keeping them up costs.
#pragma once

#include "core/planning/cost/cost_model.h"

namespace ridgepoint {

/// Places among the stacks, in ascending order.
using StackSet = std::vector<std::size_t>;

StackSet with_stack(StackSet stacks, std::optional<std::size_t> one_more);

class Stacks {
public:
    struct Stack {
        std::string id;
        Charge always;
        Charge if_further; ///< Unless it is the first in use, in this order.
    };

    Stacks(const CostModel& model, const Chips& chips);

    const std::vector<Stack>& all() const { return stacks_; }
    std::size_t place_of(const Chip& chip) const { return places_.at(chip.software_id()); }
    Charge charge_for(const StackSet& used) const;

private:
    std::vector<Stack> stacks_;
    std::map<std::string, std::size_t> places_;
    Seconds period_;
};

} // namespace ridgepoint
