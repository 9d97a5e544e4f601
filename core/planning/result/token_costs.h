// What an option's tokens cost, in and out, as an API would price them.
#pragma once

#include "core/planning/result/option.h"

namespace ridgepoint {

/// For a million. The input's and the output's, over their own tokens, add up to the option's total.
struct TokenCosts {
    Usd input;
    Usd output;
    Usd all;
};

/// A fleet's cost is shared out by the chips' time in each phase. Nothing without a price, or for other work.
std::optional<TokenCosts> token_costs(const CostModel& model, const Option& option);

} // namespace ridgepoint
