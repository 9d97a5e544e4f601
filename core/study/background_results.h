// The slower results of a study, which a worker finds in stages.
#pragma once

#include "core/planning/planning.h"
#include "core/study/study.h"

namespace ridgepoint {

using SharedPlan = std::shared_ptr<const Plan>;

struct ScenarioResult {
    SharedReference reference; ///< With the scenario's offers. The plan points into it.
    SharedPlan plan;
};

/// The stages, in the order in which they arrive.
enum class Readiness { nothing, plan, market, everything };

struct BackgroundResults {
    SharedReference reference; ///< With the study's own figures. The rest points into it.
    PlanTerms terms;           ///< That it is for.

    SharedPlan plan;      ///< Of the shortlist, or of the whole market where that is empty.
    SharedPlan market;    ///< Over the whole catalog. Without a workload, the same as the plan.
    Chips better_outside; ///< Those that are not shortlisted, and would make the plan clearly better.

    std::map<std::size_t, std::shared_ptr<const WhatIfs>> what_ifs; ///< By workload, for those that have been shown.
    std::vector<Scenario> scenarios;
    std::vector<ScenarioResult> scenario_results; ///< Of those.

    /// For a study on the same terms.
    Readiness readiness_for(const Study& study) const;
};

/// With the next stage that the study lacks. It is safe to call on any thread.
BackgroundResults advanced(BackgroundResults results, const Study& study, const std::stop_token& stop = {},
                           const Progress& progress = {});

/// With every chip of the catalog that the workloads could use.
PlanInputs over_the_market(PlanInputs inputs);

} // namespace ridgepoint
