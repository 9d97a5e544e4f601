// What would change the answer: for each input, the smallest change that puts the runner-up ahead.
#pragma once

#include "core/study/appraisal.h"

namespace ridgepoint {

struct Flip {
    std::string condition; ///< Follows "wins if": "its rent falls to $2.12 an hour (−11%)".
    double size = 0;       ///< Of the change, as a logarithm.
    Study changed;
    const Chip* winner = nullptr; ///< The runner-up, unless the same change helps a third chip more.
};

/// The runner-up's cost over the leader's, as one input moves a fifth either way.
struct Swing {
    std::string label;
    Range ratio;
};

struct Sensitivity {
    std::vector<Flip> flips;   ///< Smallest first.
    Strings steady;            ///< Inputs of which no change within a factor of eight is enough.
    std::vector<Swing> swings; ///< Widest first.
};

Sensitivity sensitivity_of(const Knowledge& knowledge, const Appraisal& appraisal);

/// The smallest change of one weight that puts the scores' runner-up first.
std::optional<Flip> weight_flip(const Context& context, const ScoringRules& rules, const Study& study,
                                const std::vector<Scorecard>& ranking);

} // namespace ridgepoint
