// What would change the answer: for each input, the nearest change that puts another option first.
#pragma once

#include "core/planning/what_if/levers.h"

namespace ridgepoint {

struct Flip {
    Lever lever;
    double to = 0;
    std::optional<Option> winner;  ///< Nothing where no option is left.
    std::optional<double> back_at; ///< A value further on at which today's leader is back. Nothing if it never is.
    bool rounding = false;         ///< It is back, and lost the lead only because units come whole.
    std::optional<Option> nearest; ///< With no winner: a fleet that a change of the study's limits would let lead.

    /// Of the change, as a logarithm.
    double size() const { return std::abs(std::log(to / lever.value)); }
};

/// The runner-up's cost over the leader's, as one input moves a fifth either way.
struct Swing {
    Lever lever;
    Range ratio;
};

struct Sensitivity {
    std::vector<Flip> flips;   ///< Those that last, then those that are undone; the smallest of each first.
    std::vector<Lever> steady; ///< Those that change nothing.
    std::vector<Swing> swings; ///< Widest first.
};

Sensitivity sensitivity_of(const RankingInputs& inputs, const Ranking& ranking, const std::stop_token& stop = {});

} // namespace ridgepoint
