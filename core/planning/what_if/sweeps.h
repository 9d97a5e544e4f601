// How the leading options' costs, and the lead itself, move over wide ranges of the inputs.
#pragma once

#include "core/planning/what_if/sensitivity.h"

#include <stop_token>

namespace ridgepoint {

struct Sweep {
    struct Line {
        Option today;
        /// For each value, the same chip and way of paying sized afresh. Nothing where it stops being eligible.
        std::vector<std::optional<Usd>> costs;
    };

    Lever lever;
    std::vector<double> values; ///< Ascending, and today's is among them.
    std::vector<Line> lines;    ///< The leader's is first.
};

/// Against traffic, prompt length and utilisation, or for training the runs a year.
std::vector<Sweep> sweeps_of(const RankingInputs& inputs, const Ranking& ranking, const std::vector<Flip>& flips,
                             const std::stop_token& stop = {});

/// The leader as the prompts' length and the target for each token vary.
struct LeaderMap {
    struct Cell {
        std::optional<Option> leader;
        Usd per_million_tokens;
    };

    std::vector<double> input_tokens;
    std::vector<double> tpot_ms;
    std::vector<Cell> cells; ///< By target, then length.
};

/// Empty unless the work is serving.
LeaderMap leader_map(const RankingInputs& inputs, const std::stop_token& stop = {});

} // namespace ridgepoint
