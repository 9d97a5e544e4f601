// What keeps an option from leading under a study's procurement.
#pragma once

#include "core/planning/cost_model.h"
#include "core/planning/option.h"

namespace ridgepoint {

/// Those to its seller and place, whatever is bought from it.
std::vector<Objection> objections_to(const Procurement& procurement, const Offer& offer);

/// All of them. The option must have its cost.
std::vector<Objection> objections_to(const CostModel& model, const Option& option);

/// The largest system that is taken to be air-cooled when its listing does not say.
Watts air_cooling_limit(const Catalog& catalog);

} // namespace ridgepoint
