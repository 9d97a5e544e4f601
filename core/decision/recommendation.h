// The ranking put into words: who leads, how safely, and why.
#pragma once

#include "core/decision/scoring.h"

namespace ridgepoint {

struct Reason {
    std::string title;
    std::string text;
};

struct Recommendation {
    const Chip* leader = nullptr;
    const Chip* runner_up = nullptr;
    bool too_close = false;
    std::string headline;
    std::string summary;
    std::vector<Reason> reasons; ///< The three that matter most.
    Strings caveats;
};

Recommendation recommend(const Context& context, const ScoringRules& rules, const std::vector<Scorecard>& ranking);

/// "TPU v2 is a legacy part, from 2017."
std::string standing_sentence(const Scorecard& card);

} // namespace ridgepoint
