#include "core/planning/what_if/sensitivity.h"

#include "core/base/numbers.h"

#include <numeric>

namespace ridgepoint {
namespace {

using Kind = Lever::Kind;

/// Changes are tried in steps that start at 3% and widen: fleets grow by whole units, so costs jump, and a search by
/// halving would miss the nearest flip.
std::vector<double> factors() {
    std::vector<double> all;
    for (int steps = 1; std::pow(1.03, steps) < farthest_change; steps += 1 + steps / 5) {
        all.push_back(std::pow(1.03, steps));
    }
    all.push_back(farthest_change);
    return all;
}

/// As it will be printed, so that typing in the stated figure gives the stated result.
double as_printed(const Lever& lever, double value) {
    const double printed = parse_number(format_figure(value)).value_or(value);
    return lever.whole ? std::round(printed) : printed;
}

/// What the option would cost if its units could be had in fractions.
Usd unrounded(const Option& option) {
    const Deployment* sized = option.typed ? nullptr : option.sized();
    return sized ? option.total() * (sized->pool.unrounded_chips() / option.count) : option.total();
}

class Experiment {
public:
    Experiment(const RankingInputs& inputs, const Ranking& ranking, const std::stop_token& stop)
        : inputs_(inputs), ranking_(ranking), what_if_(inputs, ranking, stop) {}

    /// In one direction, 1 or -1: a loss of the lead that is undone further on, if one comes first, and the crossing
    /// that lasts.
    std::vector<Flip> flips(const Lever& lever, int direction) {
        // A single run may become many, so that lever is moved further.
        const double reach = lever.kind == Kind::runs ? 2 : 1;
        consider_the_far_leader(lever, std::pow(farthest_change, direction * reach));
        std::vector<double> values{lever.value};
        std::vector<bool> holds{true};
        for (const double factor : factors()) {
            const double value = as_printed(lever, lever.value * std::pow(factor, direction * reach));
            const std::optional<bool> held = leader_holds(lever, value);
            if (!held) {
                break;
            }
            values.push_back(value);
            holds.push_back(*held);
        }
        const auto first_loss = static_cast<std::size_t>(std::ranges::find(holds, false) - holds.begin());
        std::size_t last_hold = holds.size() - 1;
        while (!holds[last_hold]) {
            --last_hold;
        }

        std::vector<Flip> found;
        if (first_loss < last_hold) {
            const auto back = static_cast<std::size_t>(
                std::find(holds.begin() + static_cast<std::ptrdiff_t>(first_loss), holds.end(), true) - holds.begin());
            add_flip(found,
                     {.lever = lever,
                      .to = narrowed(lever, values[first_loss - 1], values[first_loss]),
                      .back_at = values[back],
                      .rounding = is_rounding(lever, values[first_loss]) && is_rounding(lever, values[back - 1])});
        }
        if (last_hold + 1 < holds.size()) {
            add_flip(found, {lever, narrowed(lever, values[last_hold], values[last_hold + 1])});
        }
        return found;
    }

    Swing swing(const Lever& lever) {
        const Option& leader = *ranking_.leader;
        const Option& rival = *ranking_.runner_up;
        Range ratio = Range::exactly(rival.total() / leader.total());
        for (const double factor : {0.8, 1.2}) {
            if (const auto outcome =
                    what_if_.at(lever, std::clamp(lever.value * factor, lever.valid.low, lever.valid.high))) {
                const Option* first = outcome->like(leader);
                const Option* second = outcome->like(rival);
                ratio = first && second ? ratio.including(second->total() / first->total()) : ratio;
            }
        }
        return {lever, ratio};
    }

private:
    /// A chip that is far behind today, or cannot do the work at all, may lead after a large change of the workload.
    void consider_the_far_leader(const Lever& lever, double factor) {
        const double far = std::clamp(lever.value * factor, lever.valid.low, lever.valid.high);
        if (const std::optional<RankingInputs> moved = lever.resizes() ? lever.moved(inputs_, far) : std::nullopt) {
            if (const Ranking outcome = rank_briefly(*moved); outcome.leader && outcome.leader->contender()) {
                what_if_.consider(outcome.leader->chip);
            }
        }
    }

    /// Nothing where the value cannot be set.
    std::optional<bool> leader_holds(const Lever& lever, double value) {
        const std::optional<Ranking> outcome = what_if_.at(lever, value);
        return outcome ? std::optional(outcome->leader != nullptr && outcome->leader->is_like(*ranking_.leader))
                       : std::nullopt;
    }

    /// Whether today's leader would keep its lead at that value, were units not whole.
    bool is_rounding(const Lever& lever, double value) {
        const std::optional<Ranking> outcome = what_if_.at(lever, value);
        const Option* same = outcome->like(*ranking_.leader);
        if (!same || !outcome->leader || !same->may_lead()) {
            return false;
        }
        // A training cluster is sized in whole units from the start, so it has no fractions to compare.
        return ranking_.model.runs() ? lever.kind == Kind::deadline : unrounded(*same) < unrounded(*outcome->leader);
    }

    /// Closes in on the crossing, between a value that is not enough and one that is.
    double narrowed(const Lever& lever, double too_little, double enough) {
        for (int halving = 0; halving < 5; ++halving) {
            const double middle = as_printed(lever, std::midpoint(too_little, enough));
            if (leader_holds(lever, middle).value_or(true)) {
                too_little = middle;
            } else {
                enough = middle;
            }
        }
        return enough;
    }

    /// The winner is found among all the chips. A fall in one option's price is never said to help another.
    void add_flip(std::vector<Flip>& found, Flip flip) const {
        const Ranking outcome = rank_briefly(*flip.lever.moved(inputs_, flip.to));
        const Option* winner = outcome.leader;
        const bool price_falls = flip.lever.kind == Kind::price && flip.to < flip.lever.value;
        if (winner && (winner->is_like(*ranking_.leader) || (price_falls && !flip.lever.is_price_of(*winner)))) {
            return;
        }
        flip.winner = winner ? std::optional(*winner) : std::nullopt;
        if (outcome.nearest != nullptr && outcome.nearest->api() == nullptr &&
            outcome.nearest->eligibility.may_lead()) {
            flip.nearest = *outcome.nearest;
        }
        found.push_back(std::move(flip));
    }

    const RankingInputs& inputs_;
    const Ranking& ranking_;
    WhatIf what_if_;
};

} // namespace

Sensitivity sensitivity_of(const RankingInputs& inputs, const Ranking& ranking, const std::stop_token& stop) {
    Sensitivity result;
    if (!ranking.leader) {
        return result;
    }
    Experiment experiment(inputs, ranking, stop);
    const auto try_lever = [&](const Lever& lever, std::initializer_list<int> directions) {
        const std::size_t before = result.flips.size();
        for (const int direction : directions) {
            append(result.flips, experiment.flips(lever, direction));
        }
        if (result.flips.size() == before) {
            result.steady.push_back(lever);
        }
        if (ranking.runner_up) {
            result.swings.push_back(experiment.swing(lever));
        }
    };
    try_lever(price_lever(ranking, *ranking.leader), {1});
    if (ranking.runner_up) {
        try_lever(price_lever(ranking, *ranking.runner_up), {-1});
    }
    for (const Kind kind :
         {Kind::utilisation, Kind::electricity, Kind::traffic, Kind::users, Kind::streams, Kind::audio_hours,
          Kind::prompt, Kind::answer, Kind::token_target, Kind::deadline, Kind::runs, Kind::latency}) {
        if (const std::optional<Lever> lever = lever_of(inputs, ranking.model, kind)) {
            try_lever(*lever, {-1, 1});
        }
    }
    std::ranges::stable_sort(result.flips, {},
                             [](const Flip& flip) { return std::pair(flip.back_at.has_value(), flip.size()); });
    std::ranges::stable_sort(result.swings, std::greater{}, [](const Swing& swing) { return swing.ratio.width(); });
    return result;
}

} // namespace ridgepoint
