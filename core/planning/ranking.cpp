#include "core/planning/ranking.h"

#include "core/base/cancellation.h"
#include "core/planning/simulation.h"

#include <numbers>

namespace ridgepoint {
namespace {

using Kind = Objection::Kind;

/// Whether a change to the study's limits could lift it.
bool can_be_lifted(const Objection& objection) {
    return !contains(std::array{Kind::not_sized, Kind::unpriced, Kind::estimate, Kind::out_of_stock, Kind::host_extra,
                                Kind::withdrawn, Kind::speed_unknown, Kind::no_software, Kind::other_size,
                                Kind::other_device},
                     objection.kind);
}

/// How unwelcome it is to be told to allow the option's way of paying. Zero where the study allows it already.
int reluctance(const Option& option) {
    const std::array order{Way::on_demand, Way::buy, Way::reserved, Way::capacity_block, Way::api, Way::spot};
    return option.has(Kind::way) ? 1 + static_cast<int>(std::ranges::find(order, option.way) - order.begin()) : 0;
}

/// Less is nearer to leading: fewer things to change, a limit before a way of paying, and then by less. What counts
/// only if asked for comes last.
auto distance_of(const Option& option) {
    double excess = 0;
    for (const Objection& objection : option.objections) {
        // A yes-or-no limit counts as a doubling.
        excess += objection.need > 0 ? std::abs(std::log(objection.need / std::max(objection.limit, 1e-9)))
                                     : std::numbers::ln2;
    }
    return std::tuple(option.has(Kind::not_sized), !option.cost, !std::ranges::all_of(option.objections, can_be_lifted),
                      option.has(Kind::marketplace) || (option.way == Way::spot && option.has(Kind::way)),
                      option.objections.size() + option.eligibility.reasons.size(), reluctance(option), excess,
                      option.burden());
}

/// What a chip is shown by where none of its options may lead: the nearest on the study's own terms, if it has one.
auto order_of(const Option& option) {
    return std::tuple(!option.may_lead(), option.has(Kind::not_sized), !option.cost,
                      option.has(Kind::way) || !option.within_reach(), distance_of(option), option.count);
}

void sort_options(std::vector<Option>& options) {
    auto keys = mapped(options, [](const Option& option) { return std::pair(order_of(option), &option); });
    // Ties go by id, so that the order of the shortlist never matters.
    std::ranges::stable_sort(keys, [](const auto& a, const auto& b) {
        if (a.first != b.first) {
            return a.first < b.first;
        }
        const Chip* left = a.second->contender();
        const Chip* right = b.second->contender();
        return left != nullptr && (right == nullptr || left->id < right->id);
    });
    options = mapped(keys, [&](const auto& key) {
        return std::move(options[static_cast<std::size_t>(key.second - options.data())]);
    });
}

struct Choice {
    const Option* chosen = nullptr;
    const Option* cheapest = nullptr;
    const Option* proven = nullptr;
    const Option* slower = nullptr; ///< That would be chosen on its cost and evidence alone.
};

/// The cheapest on as good evidence that runs in half the time, for about the same cost. Null if there is none.
const Option* much_faster(const Ranking& ranking, const Option& slow) {
    const Option* best = nullptr;
    for (const Option& option : ranking.options) {
        if (option.may_lead() && option.run_time() > Seconds{} && 2 * option.run_time() <= slow.run_time() &&
            option.proven() == slow.proven() &&
            option.burden() <= slow.burden() * (1 + ranking.model.data().costs.speed_premium) &&
            (best == nullptr || option.burden() < best->burden())) {
            best = &option;
        }
    }
    return best;
}

/// The cheapest that may lead, unless a measured or a much faster one costs only a little more.
Choice choose(const Ranking& ranking) {
    Choice choice;
    for (const Option& option : ranking.options) {
        if (option.may_lead()) {
            if (choice.cheapest == nullptr || option.burden() < choice.cheapest->burden()) {
                choice.cheapest = &option;
            }
            if (option.proven() && (choice.proven == nullptr || option.burden() < choice.proven->burden())) {
                choice.proven = &option;
            }
        }
    }
    // A plan has weighed the other workloads too.
    if (const Option* planned = first_where(ranking.options, std::mem_fn(&Option::planned))) {
        return {planned, planned, choice.proven};
    }
    const bool near_tie =
        choice.proven != nullptr &&
        choice.proven->burden() <= choice.cheapest->burden() * (1 + ranking.model.data().costs.evidence_premium);
    choice.chosen = near_tie ? choice.proven : choice.cheapest;
    const Option* faster = choice.chosen ? much_faster(ranking, *choice.chosen) : nullptr;
    if (faster != nullptr && faster->burden() > choice.chosen->burden()) {
        choice.slower = choice.chosen;
        choice.chosen = faster;
    }
    return choice;
}

void name_the_leaders(Ranking& ranking) {
    std::vector<Option>& options = ranking.options;

    if (const Option* chosen = choose(ranking).chosen) {
        const auto place = options.begin() + (chosen - options.data());
        std::rotate(options.begin(), place, place + 1);
        const Option* leader = options.data();
        const Choice choice = choose(ranking);
        ranking.leader = leader;
        ranking.slower = choice.slower;
        const Option* on_evidence = choice.slower ? choice.slower : leader;
        ranking.passed_over = choice.cheapest->burden() < on_evidence->burden() ? choice.cheapest : nullptr;
        ranking.fallback = leader->proven() ? nullptr : choice.proven;
        ranking.runner_up = first_where(
            options, [leader](const Option& option) { return option.may_lead() && !option.competes_as(*leader); });
    } else if (!options.empty()) {
        const Option& nearest = *std::ranges::min_element(options, {}, distance_of);
        ranking.nearest = nearest.cost && std::ranges::all_of(nearest.objections, can_be_lifted) ? &nearest : nullptr;
    }

    std::set<const Chip*> seen;
    for (const Option& option : options) {
        if ((option.api() == nullptr || option.within_reach()) &&
            (seen.insert(option.contender()).second || &option == ranking.runner_up)) {
            ranking.finalists.push_back(&option);
        }
    }
}

std::optional<UsdPerSecond> tying_price(const Ranking& ranking, const Option& unpriced) {
    if (ranking.leader == nullptr || !unpriced.has(Kind::unpriced) || unpriced.has(Kind::no_software) ||
        (ranking.model.runs() && unpriced.run_time() == Seconds{})) {
        return std::nullopt;
    }
    const CostBreakdown at_one_dollar =
        ranking.model.renting(*unpriced.chip, {.per_chip = unit::usd_per_hour}, unpriced.count, 1, unpriced.run_time());
    const Usd rent = ranking.leader->total() - at_one_dollar[CostItem::migration];
    return rent > Usd{} ? std::optional(rent / at_one_dollar[CostItem::rent] * unit::usd_per_hour) : std::nullopt;
}

Ranking ranked(const RankingInputs& inputs, Deployments& deployments, const std::stop_token& stop) {
    Ranking ranking(CostModel(inputs.data, inputs.costs, inputs.procurement,
                              inputs.workload ? inputs.workload->demand() : Traffic{}));
    const auto admit = [&](std::vector<Option> options, const Eligibility& eligibility) {
        for (Option& option : options) {
            option.eligibility = eligibility;
            for (const auto* check : {&inputs.screen.option, &inputs.screen.cost}) {
                if (*check && option.cost) {
                    (*check)(ranking.model, option, option.eligibility);
                }
            }
            ranking.options.push_back(std::move(option));
        }
    };
    for (const Chip* chip : inputs.chips) {
        check_not_cancelled(stop);
        admit(options_on(ranking.model, *chip, deployments, inputs.repricing),
              inputs.screen.chip ? inputs.screen.chip(ranking.model, *chip) : Eligibility{});
    }
    for (const Option& option :
         inputs.chips.empty() ? std::vector<Option>() : hosted_options(ranking.model, inputs.repricing)) {
        admit({option}, inputs.screen.api ? inputs.screen.api(ranking.model, *option.api()) : Eligibility{});
    }
    put_in_order(ranking);
    return ranking;
}

} // namespace

const Option* Ranking::finalist(const Chip* contender) const {
    const auto found = std::ranges::find(finalists, contender, &Option::contender);
    return found == finalists.end() ? nullptr : *found;
}

const Option* Ranking::best_of(const Chip* contender, Way way) const {
    return first_where(options, [&](const Option& option) {
        return option.contender() == contender && option.way == way && option.cost && option.within_reach() &&
               !option.has(Kind::estimate);
    });
}

const Option* Ranking::like(const Option& other) const {
    return other.api() ? first_where(options, [&](const Option& option) { return option.is_like(other); })
                       : best_of(other.chip, other.way);
}

void put_in_order(Ranking& ranking) {
    sort_options(ranking.options);
    name_the_leaders(ranking);
}

void add_tying_prices(Ranking& ranking) {
    for (Option& option : ranking.options) {
        option.tying_price = tying_price(ranking, option);
    }
}

Ranking rank(const RankingInputs& inputs, const std::stop_token& stop) {
    Deployments deployments = inputs.deployments(Detail::full);
    Ranking ranking = ranked(inputs, deployments, stop);
    simulate(ranking);
    add_tying_prices(ranking);
    for (const Chip* chip : inputs.chips) {
        ranking.break_evens[chip] = break_even_in(ranking, *chip);
    }
    return ranking;
}

Ranking rank_briefly(const RankingInputs& inputs, Deployments& deployments, const std::stop_token& stop) {
    return ranked(inputs, deployments, stop);
}

Ranking rank_briefly(const RankingInputs& inputs) {
    Deployments deployments = inputs.deployments(Detail::brief);
    return ranked(inputs, deployments, {});
}

} // namespace ridgepoint
