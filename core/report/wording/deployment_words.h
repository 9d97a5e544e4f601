// How a workload would run on a fleet, in words.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// Its layout, what its techniques save, and the nearest published run.
std::string how_it_runs(const Catalog& catalog, const Deployment& deployment);

/// That, for each chip that could be sized.
std::vector<Reason> deployment_list(const StudyResults& results);

} // namespace ridgepoint
