#include "core/planning/risk/sensitivity.h"

#include "core/base/numbers.h"

#include <numeric>

namespace ridgepoint {
namespace {

/// Changes are tried in steps that start at 3% and widen: fleets grow by whole units, so costs jump, and a search by
/// halving would miss the nearest crossover.
std::vector<double> factors() {
    std::vector<double> all;
    for (int steps = 1; std::pow(1.03, steps) < farthest_change; steps += 1 + steps / 4) {
        all.push_back(std::pow(1.03, steps));
    }
    all.push_back(farthest_change);
    return all;
}

/// As it will be printed, so that typing in the stated figure gives the stated result.
double as_printed(const Lever& lever, double value) {
    const double printed = to_significant(value, 3);
    return lever.whole ? std::round(printed) : printed;
}

class Experiment {
public:
    Experiment(const WhatIf& what_if, const WorkloadPlan& plan) : what_if_(what_if), plan_(plan) {}

    /// In one direction, 1 or -1: a change of demand that is undone further on, if one comes first, and the one that
    /// lasts.
    std::vector<Crossover> crossovers(const Lever& lever, int direction) const {
        // A single run may become many, so that lever is moved further.
        const double reach = lever.kind == Lever::Kind::runs ? 2 : 1;
        std::vector<double> values{lever.value};
        std::vector<bool> holds{true};
        for (const double factor : factors()) {
            const double value = as_printed(lever, lever.value * std::pow(factor, direction * reach));
            const std::optional<bool> held = recommendation_holds(lever, value);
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

        // A price that has once changed the plan goes on changing it, whatever its first year then looks like.
        last_hold = lever.kind == Lever::Kind::price ? first_loss - 1 : last_hold;

        std::vector<Crossover> found;
        if (first_loss < last_hold && lever.kind == Lever::Kind::demand) {
            const auto back = static_cast<std::size_t>(
                std::find(holds.begin() + static_cast<std::ptrdiff_t>(first_loss), holds.end(), true) - holds.begin());
            add(found, {.lever = lever,
                        .to = narrowed(lever, values[first_loss - 1], values[first_loss]),
                        .back_at = narrowed(lever, values[back], values[back - 1])});
        }
        if (last_hold + 1 < holds.size()) {
            add(found, {lever, narrowed(lever, values[last_hold], values[last_hold + 1])});
        }
        return found;
    }

    Swing swing(const Lever& lever) const {
        const Option& first = *plan_.recommended();
        const Option& second = *plan_.runner_up();
        Range ratio = Range::exactly(second.total() / first.total());
        for (const double factor : {0.8, 1.2}) {
            if (const auto outcome =
                    what_if_.at(lever, std::clamp(lever.value * factor, lever.valid.low, lever.valid.high))) {
                const std::optional<Option> one = outcome->like(first);
                const std::optional<Option> other = outcome->like(second);
                ratio = one && other ? ratio.including(other->total() / one->total()) : ratio;
            }
        }
        return {lever, ratio};
    }

private:
    /// Nothing where the value cannot be set.
    std::optional<bool> recommendation_holds(const Lever& lever, double value) const {
        const auto outcome = what_if_.at(lever, value);
        return outcome ? std::optional(outcome->recommended() && outcome->recommended()->is_like(*plan_.recommended()))
                       : std::nullopt;
    }

    /// Closes in on the change, between a value at which the recommendation holds and one at which it does not.
    double narrowed(const Lever& lever, double holds, double fails) const {
        for (int halving = 0; halving < 5; ++halving) {
            const double middle = as_printed(lever, std::midpoint(holds, fails));
            (recommendation_holds(lever, middle).value_or(true) ? holds : fails) = middle;
        }
        return fails;
    }

    /// A fall in one option's price is never said to help another.
    void add(std::vector<Crossover>& found, Crossover crossover) const {
        crossover.winner = what_if_.at(crossover.lever, crossover.to)->recommended();
        const bool price_falls = crossover.lever.kind == Lever::Kind::price && crossover.change() < 0;
        if (!price_falls || !crossover.winner || crossover.lever.is_price_of(*crossover.winner)) {
            found.push_back(std::move(crossover));
        }
    }

    const WhatIf& what_if_;
    const WorkloadPlan& plan_;
};

} // namespace

bool Crossover::is_near_saving(const WorkloadPlan& plan) const {
    using enum Lever::Kind;
    const double clear = plan.model.data().costs.clear_difference;
    return contains(std::array{token_target, deadline, latency}, lever.kind) && winner && !back_at &&
           Range{1, 1 + clear}.contains(to / lever.value) &&
           winner->total() < plan.recommended()->total() * (1 - clear);
}

Sensitivity sensitivity_of(const WhatIf& what_if, const WorkloadPlan& plan) {
    Sensitivity result;
    const Experiment experiment(what_if, plan);
    const auto try_lever = [&](const Lever& lever, std::initializer_list<int> directions) {
        const std::size_t before = result.crossovers.size();
        for (const int direction : directions) {
            append(result.crossovers, experiment.crossovers(lever, direction));
        }
        if (result.crossovers.size() == before) {
            result.steady.push_back(lever);
        }
        if (plan.runner_up()) {
            result.swings.push_back(experiment.swing(lever));
        }
    };
    try_lever(price_lever(plan, *plan.recommended()), {1});
    if (plan.runner_up()) {
        try_lever(price_lever(plan, *plan.runner_up()), {-1});
    }
    for (const Lever& lever : levers_of(plan)) {
        try_lever(lever, {-1, 1});
    }
    std::ranges::stable_sort(result.crossovers, {}, [](const Crossover& each) {
        return std::pair(each.back_at.has_value(), std::abs(each.change()));
    });
    std::ranges::stable_sort(result.swings, std::greater{}, [](const Swing& swing) { return swing.ratio.width(); });
    return result;
}

} // namespace ridgepoint
