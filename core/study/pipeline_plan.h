// Training the served model too: the best pair of chips against the best single one.
#pragma once

#include "core/study/appraisal.h"

namespace ridgepoint {

struct PipelinePlan {
    std::string trainer; ///< "512 × TPU v6e".
    std::string server;
    bool one_chip = false;
    Usd training;
    Usd serving; ///< Over the whole period.
    Usd porting; ///< Of the model from one stack to the other.

    Usd total() const { return training + serving + porting; }
};

/// The cheapest plan on two chips and the cheapest on one, where they exist, cheapest first.
std::vector<PipelinePlan> pipeline_plans(const Knowledge& knowledge, const Appraisal& serving);

} // namespace ridgepoint
