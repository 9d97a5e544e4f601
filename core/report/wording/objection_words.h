// What stands against an option, in words.
#pragma once

#include "core/planning/ranking.h"

namespace ridgepoint {

/// Follows its name: "needs liquid cooling, which the site lacks". Empty for one that may lead.
std::string reason_against(const CostModel& model, const Option& option);

/// Follows the name of an option other than the leader: "costs 34% more".
std::string why_it_lost(const Ranking& ranking, const Option& option);

/// "raise the yearly budget to $430,000 and allow buying". Empty unless its objections can be lifted.
std::string changes_for(const CostModel& model, const Option& option);

} // namespace ridgepoint
