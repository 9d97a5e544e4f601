// Finds the options that one chip, or the hosted APIs, give for a workload.
#pragma once

#include "core/planning/cost_model.h"
#include "core/planning/deployments.h"
#include "core/planning/option.h"

namespace ridgepoint {

/// A what-if: all of one contender's prices for one way of paying, times a factor.
struct Repricing {
    const Chip* contender = nullptr;
    Way way = Way::buy;
    double factor = 1;
    std::string provider; ///< Of an API.
};

/// In every way of paying, allowed or not, with the cheapest region of each kind of instance. A chip that has none
/// gets one without a price, which says why.
std::vector<Option> options_on(const CostModel& model, const Chip& chip, Deployments& deployments,
                               const Repricing& repricing = {});

std::vector<Option> hosted_options(const CostModel& model, const Repricing& repricing = {});

} // namespace ridgepoint
