#include "core/planning/market_shortlist.h"

namespace ridgepoint {

namespace {

/// Whether the user could have it, were there no budget and no limit at the site.
bool is_available(const Option& option) {
    return std::ranges::all_of(option.objections, [](const Objection& each) {
        return !each.is_to_chip() && each.kind != Objection::Kind::way;
    });
}

} // namespace

Chips market_shortlist(const WorkloadPlan& market, std::size_t most) {
    constexpr std::size_t leading = 4;
    constexpr double widest_contrast = 10;
    Chips chips;
    for (const Option* option : market.best_per_chip()) {
        const Chip* chip = option->contender();
        if (!chip || !option->has_objective() || !option->sized() || chips.size() >= most) {
            continue;
        }
        const bool leads = chips.size() < leading && (option->eligible() || market.recommended() == nullptr);
        // Nobody weighs a wafer against an office's workstation, or a chip that they cannot have.
        const bool in_sight =
            market.recommended() == nullptr ||
            (is_available(*option) && option->objective() < widest_contrast * market.recommended()->objective());
        const bool contrasts = in_sight && !contains(mapped(chips, &Chip::class_id), chip->class_id());
        if (leads || contrasts || market.model.personal() != nullptr) {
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
