#include "core/planning/market_shortlist.h"

namespace ridgepoint {

Chips market_shortlist(const Ranking& market, std::size_t most) {
    constexpr std::size_t leading = 4;
    constexpr double dearest_contrast = 10;
    Chips chips;
    for (const Option* option : market.finalists) {
        const Chip* chip = option->contender();
        if (!chip || !option->compared() || !option->sized() || chips.size() >= most) {
            continue;
        }
        const bool leads = chips.size() < leading && (option->may_lead() || market.leader == nullptr);
        // Nobody weighs a wafer against an office's workstation, or a chip that they cannot have.
        const bool in_sight =
            market.leader == nullptr || (option->eligibility.may_lead() && !option->has(Objection::Kind::way) &&
                                         option->burden() < dearest_contrast * market.leader->burden());
        const bool contrasts = in_sight && !contains(mapped(chips, &Chip::class_id), chip->class_id());
        if (leads || contrasts || market.model.personal() != nullptr || option == market.fallback) {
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
