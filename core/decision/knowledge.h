// All that the program knows before a study is opened: data/, loaded and checked.
#pragma once

#include "core/catalog/primer.h"
#include "core/decision/wizard.h"
#include "core/performance/own_runs.h"

#include <memory>

namespace ridgepoint {

struct Knowledge {
    Catalog catalog;
    Metrics metrics;
    ScoringRules scoring;
    Wizard wizard;
    Estimator estimator;
    CostData costs;
    std::vector<WorkloadPreset> workloads;
    Primer primer;
    std::vector<CheckedRun> own_runs; ///< Only once a study's own figures are laid over it.
};

/// Shared, because findings point into it.
using SharedKnowledge = std::shared_ptr<const Knowledge>;

Result<SharedKnowledge> load_knowledge(const DataFiles& files = shipped_data());

} // namespace ridgepoint
