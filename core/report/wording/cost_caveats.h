// What a reader should check before acting on a ranking.
#pragma once

#include "core/study/study_results.h"

namespace ridgepoint {

/// The cheapest option like the leader whose price is clearly newer. Null if there is none.
const Option* at_newer_price(const Ranking& ranking);
/// The gravest first. Some are empty. The ranking must have a leader.
Strings caveats_on_leader(const StudyResults& results);
/// Why it cannot lead; empty where it can.
std::string caveat_on(const Ranking& ranking, const Option& option);

bool is_for_desktops(const Chip& chip);
/// For what is bought. Each is empty where there is nothing to say.
std::string note_on_site(const Procurement& procurement, const Market& market);
std::string note_on_cards(const Option& option);

} // namespace ridgepoint
