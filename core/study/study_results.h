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

    bool has_fleets = false;
    /// The one ranking: of the shortlist, or of the whole market where that is empty. Never null. In a study that is
    /// not ranked it prices the smallest unit of each chip, and has no leader.
    std::shared_ptr<const Ranking> ranking;
    std::shared_ptr<const BackgroundResults> background; ///< Null unless it is ranked, and until it arrives.

    bool on_device() const { return study.work<OnDevice>() != nullptr; }
    /// Whether the ranking gives the recommendation.
    bool ranked() const { return has_fleets || on_device(); }
    /// Whether there is nothing to compare yet.
    bool is_blank() const { return !ranked() && shortlist.empty(); }
    /// The ranking's, or else the scores'. Null too for an API on unknown chips.
    const Chip* leader() const;
    /// The ranking's finalists, cut to the length of a shortlist where it is the whole market's.
    std::vector<const Option*> finalists() const;
    /// Null until it arrives, and without a workload.
    const Ranking* market() const;
    /// Null unless the study needs one, and until it arrives. `ranking` is then that of the workload that is shown.
    const Plan* plan() const { return background ? background->plan.get() : nullptr; }
    bool awaits_plan() const { return study.is_planned() && plan() == nullptr; }
    /// Null until they arrive, and without fleets.
    const WhatIfs* what_ifs() const { return background && background->what_ifs ? &*background->what_ifs : nullptr; }
    bool awaits_background() const { return ranked() && what_ifs() == nullptr; }

    const Catalog& catalog() const { return reference->catalog; }
    const CostModel& costs() const { return ranking->model; }
    MetricContext context() const;
    /// The same, but it measures the smallest units in a study with no fleets.
    MetricContext cost_context() const;
    /// Whether the user has answered any of the wizard's questions.
    bool advised() const { return !study.answers.empty(); }
    /// Nothing for a chip that is not shortlisted.
    std::optional<int> colour_of(const Chip& chip) const;
};

} // namespace ridgepoint
