// What a study recommends, in words: who leads, how safely, and why.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

struct Recommendation {
    std::string headline;
    std::string summary;
    std::vector<Reason> reasons; ///< The three that matter most.
    Strings caveats;
};

/// The ranking's, or in a study that is not ranked the scores'.
Recommendation recommendation_of(const StudyResults& results);

/// The ranking's. In a study with no fleets it says that there is none.
Recommendation cost_recommendation(const StudyResults& results);

/// The scores'.
Recommendation score_recommendation(const StudyResults& results);

/// The wizard reasons from the kind of work and the ranking from figures, so the reader must hear when they differ.
/// Empty, or sentences that each start with a space.
std::string against_advice(const StudyResults& results, const Chip& leader);

/// "TPU v2 is a legacy part, from 2017."
std::string standing_sentence(const Scorecard& card);

/// A sentence for each chip that cannot lead, or for the APIs.
Strings exclusions(const StudyResults& results);

/// Empty unless it bears on the leader and the runner-up.
std::string evidence_rule(const Ranking& ranking);
/// What is preferred to an estimate with no benchmark, and up to what cost. The ranking must have a leader.
std::string evidence_preference(const Ranking& ranking);

/// Empty unless a chip outside the shortlist is clearly better.
std::string better_outside_sentence(const StudyResults& results);

} // namespace ridgepoint
