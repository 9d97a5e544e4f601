// All that the program knows before a study is opened: data/, loaded and checked.
#pragma once

#include "core/advisor/stage_plan.h"
#include "core/advisor/wizard.h"
#include "core/catalog/primer.h"
#include "core/workloads/own_runs.h"

#include <memory>

namespace ridgepoint {

struct ReferenceData {
    Catalog catalog;
    Market market;
    Metrics metrics;
    ScoringRules scoring;
    Wizard wizard;
    Estimator estimator;
    CostData costs;
    std::vector<WorkloadPreset> workloads;
    Primer primer;
    std::vector<CheckedRun> own_runs;             ///< Only once a study's own figures are laid over it.
    std::shared_ptr<const ReferenceData> shipped; ///< What they are laid over. Null until then.

    PlanningData planning() const { return {catalog, market, costs, estimator}; }
    AdvisorData advisor() const { return {planning(), metrics, scoring, wizard}; }
};

/// Shared, because results point into it.
using SharedReference = std::shared_ptr<const ReferenceData>;

Result<SharedReference> load_reference_data(const DataFiles& files = shipped_data());

} // namespace ridgepoint
