// The slower findings about a study's fleets, which arrive after the shortlist's own.
#pragma once

#include "core/study/pipeline_plan.h"
#include "core/study/sensitivity.h"

namespace ridgepoint {

/// Which shortlisted chip is cheapest as the requests' length and the latency target vary.
struct LeaderMap {
    struct Cell {
        const Chip* chip = nullptr; ///< Null where none can do it.
        double cost = 0;
        bool owned = false;
        bool validated = false;
    };

    std::vector<double> input_tokens;
    std::vector<double> tpot_ms;
    std::vector<std::vector<Cell>> cells; ///< By target, then length.
};

struct Survey {
    SharedKnowledge knowledge;            ///< With the study's own figures. The rest points into it.
    Study study;                          ///< That it was made for.
    std::shared_ptr<const Fleets> fleets; ///< Of the whole catalog. Null without a workload.
    LeaderMap leaders;
    Sensitivity sensitivity;
    std::vector<PipelinePlan> pipelines;

    bool serves(const Study& other) const { return study.costs_like(other); }
};

/// Safe to call on any thread.
Survey survey_of(const SharedKnowledge& shared, const Study& study);

} // namespace ridgepoint
