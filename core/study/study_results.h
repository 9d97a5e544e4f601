// Everything that follows from a study. Pages, reports and commands read this and compute nothing themselves.
#pragma once

#include "core/scoring/score_lead.h"
#include "core/study/background_results.h"

namespace ridgepoint {

struct StudyResults {
    SharedReference reference;
    Study study;
    Chips shortlist; ///< In the study's order.
    std::shared_ptr<const Advice> advice;

    std::vector<Scorecard> scores; ///< Best first.
    ScoreLead score_lead;

    /// Of the shortlist, or of the whole market where that is empty. Never null, but it has no options until it is
    /// ready. In a study that is not ranked it prices the smallest unit of each chip, and recommends nothing.
    SharedPlan plan;
    std::shared_ptr<const BackgroundResults> background; ///< Never null.
    Readiness readiness = Readiness::everything;

    bool on_device() const { return study.work<OnDevice>() != nullptr; }
    /// Whether the workload that is shown has fleets to cost, or the user has typed some in.
    bool has_fleets() const { return study.has_fleets() && !on_device(); }
    /// Whether the plan gives the recommendation.
    bool ranked() const { return study.is_ranked(); }
    /// Whether there is nothing to compare yet.
    bool is_blank() const { return !ranked() && shortlist.empty(); }
    bool has_several_workloads() const { return study.workloads.size() > 1; }
    bool awaits_plan() const { return readiness < Readiness::plan; }
    bool awaits_background() const { return readiness < Readiness::everything; }

    /// The plan's part for the workload that is shown.
    const WorkloadPlan& shown() const { return plan->workloads.at(study.shown); }
    /// These results with another workload shown. They have no what-ifs for it unless it has been shown before.
    StudyResults showing(std::size_t workload_index) const;
    /// Whether the shown workload's runner-up is too close to call.
    bool is_near_tie() const { return plan->find<NearTie>(study.shown) != nullptr; }
    /// The chip that is recommended for it, or else the first by score. Null too for an API on unknown chips.
    const Chip* leader() const;
    /// Each chip's best option for it, cut to the length of a shortlist where they are the whole market's.
    std::vector<const Option*> best_per_chip() const;
    /// The same workload over the whole catalog. Null until it arrives, and without a workload.
    const WorkloadPlan* market() const;
    /// Null until they arrive, and where the study is not ranked.
    const WhatIfs* what_ifs() const;

    const Catalog& catalog() const { return reference->catalog; }
    const CostModel& costs() const { return shown().model; }
    MetricContext context() const;
    /// The same, but it measures the smallest units in a study with no fleets.
    MetricContext cost_context() const;
    /// Whether the user has answered any of the wizard's questions.
    bool advised() const { return !study.answers.empty(); }
    /// Nothing for a chip that is not shortlisted.
    std::optional<int> colour_of(const Chip& chip) const;
};

} // namespace ridgepoint
