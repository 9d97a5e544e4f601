#include "core/report/wording/change_effect.h"

#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

/// What is to be done, whatever it costs.
struct Decision {
    std::vector<std::tuple<std::string, Way, std::string, double>> takes; ///< Chips, ways, providers and counts.
    Usd total;

    void add(const Option& option, double chips) {
        takes.emplace_back(option.chip ? option.chip->id : "", option.way, option.provider(), chips);
    }
};

Decision decision_of(const StudyResults& results) {
    Decision decision;
    if (const Plan* plan = results.plan()) {
        decision.total = plan->burden.total;
        for (const PlannedWorkload& part : plan->workloads) {
            for (const Order& order : part.orders) {
                decision.add(order.supply->option, order.units * order.supply->unit_chips());
            }
        }
    } else if (const Option* leader = results.ranking->leader; leader != nullptr && results.ranked()) {
        decision.total = leader->total();
        decision.add(*leader, leader->count);
    } else if (results.leader()) {
        decision.add({.chip = results.leader()}, 0);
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
