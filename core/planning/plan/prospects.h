// All that one of a plan's workloads could run on, and the candidates that follow.
#pragma once

#include "core/planning/plan/selection.h"
#include "core/planning/plan/stacks.h"
#include "core/planning/ranking.h"

#include <deque>

namespace ridgepoint {

/// Its candidates point into it, so it stays where it is made.
struct Prospects {
    /// `inputs` has the workload, which must not be on a device. `place` is its place in the study.
    Prospects(const RankingInputs& inputs, std::size_t place, const Stacks& stacks, const std::stop_token& stop);
    Prospects(const Prospects&) = delete;
    Prospects& operator=(const Prospects&) = delete;

    Workload workload;
    /// Without the shared limits, those on cost or any migration, which are the plan's to weigh.
    Ranking first_year;
    Timeline timeline;
    std::deque<Supply> supplies; ///< One for each of those options that has a cost.
    std::deque<Course> courses;
    /// Within the limits on cost, and of the supplies that at most the site's cooling or racks keep out.
    std::vector<Candidate> candidates;

    Candidate candidate_for(const Course& course, std::size_t place) const;
    /// Holds it to the study's limits on cost, with all the software that it needs.
    void check_cost(const Screen& screen, const Stacks& stacks, const Candidate& candidate,
                    Eligibility& eligibility) const;
};

/// The first year's base, at the cost of the whole course and `extra`.
Option option_of(const Timeline& timeline, const Course& course, const CostBreakdown& extra);

/// Whether nothing stands against it but, perhaps, objections of those kinds.
bool may_lead_but_for(const Option& option, const std::vector<Objection::Kind>& lifted);

} // namespace ridgepoint
