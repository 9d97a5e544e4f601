// An option, and what stands against it, in words.
#pragma once

#include "core/planning/ranking.h"

namespace ridgepoint {

/// Up to the three figures that are printed, so that typing in the printed figure is enough.
double rounded_up(double value);

/// Whether it is a plan's base, bought or reserved, above which the load is paid by use.
bool has_burst(const Option& option);
/// "16 × B200", or "DeepInfra's API".
std::string fleet_name(const Option& option);

/// "bought", "on demand at RunPod".
std::string terms_of(const Option& option);

/// "16 × B200 (bought)".
std::string option_name(const Option& option);

/// "16 × B200 (reserve)", where there is little room.
std::string short_name_of(const Option& option);

/// "Buy 16 × B200".
std::string advice_to_take(const Option& option);

/// "NVIDIA DGX B200, at $515,000. Priced 2026-07-16."
std::string order_for(const Option& option);

/// "a year", "a run" or "for the run".
const char* period_of(const CostModel& model);

/// "$429,000 a year", in the study's currency.
std::string cost_phrase(const CostModel& model, Usd total);

/// Follows its name: "needs liquid cooling, which the site lacks". Empty for one that may lead.
std::string reason_against(const CostModel& model, const Option& option);

/// Follows the name of an option other than the leader: "costs 34% more".
std::string why_it_lost(const Ranking& ranking, const Option& option);

/// "raise the yearly budget to $430,000 and allow buying". Empty unless its objections can be lifted.
std::string changes_for(const CostModel& model, const Option& option);

} // namespace ridgepoint
