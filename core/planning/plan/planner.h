// The candidates of all of a plan's workloads, and the choices among them.
#pragma once

#include "core/planning/plan/idle_hours.h"
#include "core/planning/plan/plan.h"
#include "core/planning/plan/prospects.h"
#include "core/planning/plan/stacks.h"

namespace ridgepoint {

struct Planner {
    /// `inputs` must outlive it.
    Planner(const RankingInputs& given, const std::vector<Workload>& workloads, std::stop_token token,
            const Progress& progress);
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    const RankingInputs& inputs;
    std::stop_token stop;
    Strings names;
    Stacks stacks;
    std::vector<SharedLimit> limits;
    std::vector<std::shared_ptr<const Prospects>> prospects; ///< Null for work on a device.
    std::map<std::size_t, IdleRuns> guests;
    std::deque<Candidate> hosting;
    std::vector<const Candidate*> candidates; ///< Cheapest first.

    /// Among the candidates that pass the test, with any limit of the kind `lifted` set aside.
    Selection best(const std::function<bool(const Candidate&)>& test = {},
                   std::optional<Objection::Kind> lifted = {}) const;

    std::vector<Rival> rivals_of(const Selection& chosen) const;
    std::vector<Bind> binds_of(const Selection& chosen) const;

private:
    void add_guest(std::size_t guest);
};

/// One workload's part of the selection, with what it could take in its place.
PlannedWorkload part_of(Planner& planner, const Selection& chosen, std::size_t place);

} // namespace ridgepoint
