// The slower results about a study's fleets, which arrive after the shortlist's own ranking.
#pragma once

#include "core/planning/plan/plan.h"
#include "core/planning/what_if/sensitivity.h"
#include "core/planning/what_if/sweeps.h"
#include "core/study/study.h"

namespace ridgepoint {

/// It has one of the two.
struct ScenarioResult {
    std::shared_ptr<const Ranking> ranking;
    std::shared_ptr<const Plan> plan;
};

struct WhatIfs {
    Sensitivity sensitivity;
    std::vector<Sweep> sweeps;
    LeaderMap leaders;
    std::vector<ScenarioResult> scenarios;
    /// Where the leader needs a pilot: its chip, with a quarter more time for each token.
    std::shared_ptr<const Ranking> eased;
};

struct BackgroundResults {
    SharedReference reference; ///< With the study's own figures. The rest points into it.
    RankingTerms terms;        ///< That it was made for, as are the scenarios.
    std::vector<Scenario> scenarios;

    std::shared_ptr<const Ranking> market; ///< Over the whole catalog. Null without a workload, and with a plan.
    /// For a study that needs one. That over the whole catalog comes with the what-ifs, unless it is the same.
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Plan> market_plan;
    /// The market's leader, where it is not shortlisted and is clearly better than all that are.
    const Option* better_outside = nullptr;
    std::optional<WhatIfs> what_ifs; ///< They take longer, and come second.

    bool serves(const Study& study) const { return terms == study.terms() && scenarios == study.scenarios; }
};

/// Over every chip of the catalog.
Ranking rank_market(RankingInputs inputs, const std::stop_token& stop = {});

/// The two stages, each safe to call on any thread.
BackgroundResults search_market(const SharedReference& shared, const Study& study, const std::stop_token& stop = {},
                                const Progress& progress = {});
BackgroundResults with_what_ifs(BackgroundResults results, const Study& study, const std::stop_token& stop = {});

} // namespace ridgepoint
