// Fits training runs into the idle hours of units that another workload has paid for.
#pragma once

#include "core/planning/schedule/candidates.h"

namespace ridgepoint {

/// Nothing unless the job's runs fit in every year. `host_index` is the host's among the workloads.
std::optional<Candidate> in_idle_hours(const Candidates& job, const Candidate& host, std::size_t host_index);

} // namespace ridgepoint
