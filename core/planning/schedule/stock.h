// The units that all of a plan's workloads choose from.
#pragma once

#include "core/planning/result/plan_inputs.h"
#include "core/planning/schedule/stacks.h"

#include <stop_token>

namespace ridgepoint {

struct Stock {
    struct Item {
        SharedUnit unit;
        Objections objections;
    };
    struct Shelf {
        const Chip* chip = nullptr;
        std::size_t stack = 0;
        std::vector<Item> items;
    };

    /// `given` must outlive it.
    Stock(const PlanInputs& given, const std::stop_token& stop);

    const PlanInputs& inputs;
    CostModel model; ///< With no demand.
    Stacks stacks;
    Limits limits;
    std::vector<Shelf> shelves; ///< By chip id, so that the order of the shortlist never breaks a tie.
};

} // namespace ridgepoint
