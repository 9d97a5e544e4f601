// Applies the rules on who may lead, and a study's requirements, to chips and to options.
#pragma once

#include "core/scoring/requirements.h"

namespace ridgepoint {

/// For the scores. Where there is a ranking, a chip that cannot do the work is out too.
Eligibility eligibility_of(const MetricContext& context, const Requirements& requirements, const Chip& chip);

/// For the ranking. `metrics` must outlive it.
Screen screen_for(const Metrics& metrics, const Basis& basis, const Requirements& requirements);

} // namespace ridgepoint
