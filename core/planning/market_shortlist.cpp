#include "core/planning/market_shortlist.h"

namespace ridgepoint {

Chips market_shortlist(const Ranking& market, std::size_t most) {
    constexpr std::size_t leading = 4;
    Chips chips;
    for (const Option* option : market.finalists) {
        const Chip* chip = option->contender();
        if (!chip || !option->compared() || !option->sized() || chips.size() >= most) {
            continue;
        }
        const bool leads = chips.size() < leading && (option->may_lead() || market.leader == nullptr);
        if (leads || market.model.personal() != nullptr || option == market.fallback ||
            !contains(mapped(chips, &Chip::class_id), chip->class_id())) {
            add_once(chips, chip);
        }
    }
    return chips;
}

Chips merged_shortlist(const Chips& market, std::size_t needed, const Chips& own) {
    Chips all = first_of(market, needed);
    // Three chips already make a comparison.
    for (const Chips& more : {own, own.size() < 3 ? market : Chips()}) {
        std::ranges::for_each(more, [&](const Chip* chip) { add_once(all, chip); });
    }
    return all;
}
} // namespace ridgepoint
