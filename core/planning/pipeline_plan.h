// Training the served model too: the best pair of chips against the best single one.
#pragma once

#include "core/planning/ranking.h"

namespace ridgepoint {

struct PipelinePlan {
    Option trainer;
    Option server;
    Usd porting; ///< Of the model from one stack to the other.

    bool one_chip() const { return trainer.chip == server.chip; }
    Usd total() const { return trainer.total() + server.total() + porting; }
};

/// The cheapest plan on two chips and the cheapest on one, where they exist, cheapest first. None unless asked for.
std::vector<PipelinePlan> pipeline_plans(const RankingInputs& inputs, const Ranking& serving);

} // namespace ridgepoint
