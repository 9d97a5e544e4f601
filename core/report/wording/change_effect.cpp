#include "core/report/wording/change_effect.h"

#include "core/report/wording/order_words.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

/// What is to be done, whatever it costs.
struct Decision {
    std::vector<std::tuple<std::string, Way, std::string, double>> takes; ///< Chips, ways, providers and counts.
    Usd total;
};

Decision decision_of(const StudyResults& results) {
    Decision decision;
    if (results.plan->is_priced()) {
        decision.total = results.plan->total();
        for (const Order& order : units_in(results.plan->orders)) {
            decision.takes.emplace_back(order.chip ? order.chip->id : "", order.offer->way(), order.offer->provider,
                                        order.chips());
        }
    } else if (results.leader()) {
        decision.takes.emplace_back(results.leader()->id, Way::buy, "", 0);
    }
    return decision;
}

} // namespace

std::string change_effect(const StudyResults& before, const StudyResults& after) {
    const Decision was = decision_of(before);
    const Decision now = decision_of(after);
    const std::string headline = recommendation_of(after).headline;
    if (was.takes != now.takes) {
        return say("The recommendation moves.\nBefore: {}.\nAfter: {}.", recommendation_of(before).headline, headline);
    }
    const CostSettings& costs = after.study.costs;
    return costs.money(was.total) == costs.money(now.total)
               ? say("The recommendation stays as it is. {}.", headline)
               : say("The recommendation stays, and its total cost goes from {} to {}. {}.", costs.money(was.total),
                     costs.money(now.total), headline);
}

} // namespace ridgepoint
