#include "core/advisor/shortlisting.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

using Cards = std::vector<const Scorecard*>;

/// The first `count`, taking no more than `per_vendor` from one vendor while another has a chip as well verified.
Cards varied(const Cards& ranked, std::size_t count, std::size_t per_vendor) {
    Cards chosen;
    for (const Admission verdict : {Admission::eligible, Admission::unverified}) {
        for (const std::size_t allowance : {per_vendor, count}) {
            for (const Scorecard* card : ranked) {
                const auto same_vendor = std::ranges::count(
                    chosen, card->chip->vendor(), [](const Scorecard* other) { return other->chip->vendor(); });
                if (chosen.size() < count && card->eligibility.verdict == verdict &&
                    static_cast<std::size_t>(same_vendor) < allowance) {
                    add_once(chosen, card);
                }
            }
        }
    }
    std::ranges::sort(chosen); // They point into one ranked list.
    return chosen;
}

Pick pick_of(const Scorecard& card, std::string role) {
    return {card.chip, std::move(role), card.score, card.eligibility.reasons};
}

} // namespace

std::vector<Scorecard> candidates_for(const AdvisorData& data, const StagePlan& plan) {
    const CostModel costs(data.planning, {}, plan.procurement);
    const MetricContext context{data.planning.catalog, data.metrics, plan.basis, costs};
    Chips possible;
    for (const Chip& chip : data.planning.catalog.chips) {
        if (plan.procurement.allows(*chip.segment()) &&
            eligibility_of(context, plan.priorities.requirements, chip).verdict != Admission::out) {
            possible.push_back(&chip);
        }
    }
    auto cards = rank_chips(context, data.scoring, plan.priorities, possible);
    std::ranges::stable_partition(cards, [](const Scorecard& card) { return card.eligibility.eligible(); });
    return cards;
}

bool is_advised(const Rule& rule, const Chip& chip) {
    return chip.class_id() == rule.class_id && (rule.vendor.empty() || chip.vendor() == rule.vendor);
}

std::vector<Pick> pick_chips(const AdvisorData& data, const StagePlan& plan, const std::vector<Scorecard>& candidates,
                             std::size_t count, bool with_rival) {
    const Rule& rule = data.wizard.rules.at(plan.rule);
    const bool class_has_chips =
        std::ranges::any_of(candidates, [&](const Scorecard& card) { return is_advised(rule, *card.chip); });
    Cards leading;
    for (const Scorecard& card : candidates) {
        if (class_has_chips ? is_advised(rule, *card.chip)
                            : card.chip->class_id() == candidates.front().chip->class_id()) {
            leading.push_back(&card);
        }
    }
    std::vector<Pick> picks =
        mapped(varied(leading, count, data.wizard.most_from_one_vendor), [&](const Scorecard* card) {
            return pick_of(*card, class_has_chips ? phrase("Advised class") : phrase("Next best class"));
        });
    const auto add_best = [&](const char* role, const std::string& class_id) {
        const Scorecard* best = first_where(candidates, [&](const Scorecard& card) {
            const bool class_is_listed = std::ranges::any_of(
                picks, [&](const Pick& pick) { return pick.chip->class_id() == card.chip->class_id(); });
            return !class_is_listed && (class_id.empty() || card.chip->class_id() == class_id);
        });
        if (best) {
            picks.push_back(pick_of(*best, role));
        }
    };
    if (!plan.runner_up.empty()) {
        add_best(phrase("Runner-up class"), plan.runner_up);
    }
    if (with_rival) {
        add_best(phrase("For contrast"), "");
    }
    return picks;
}

} // namespace ridgepoint
