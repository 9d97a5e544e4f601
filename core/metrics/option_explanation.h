// The account that an option gives of its size, its cost and its energy.
#pragma once

#include "core/planning/cost/cost_model.h"
#include "core/planning/result/option.h"

namespace ridgepoint {

void explain_size(const Catalog& catalog, const Option& option, Explanation& why);
/// Nothing more for an option without a price.
void explain_cost(const CostModel& model, const Option& option, Explanation& why);
void explain_energy(const CostModel& model, const Option& option, Explanation& why);

} // namespace ridgepoint
