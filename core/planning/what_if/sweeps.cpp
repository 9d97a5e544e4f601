#include "core/planning/what_if/sweeps.h"

#include "core/base/cancellation.h"

namespace ridgepoint {
namespace {

using Kind = Lever::Kind;

constexpr std::size_t most_lines = 4;

/// The leader, the first to overtake it, the runner-up, the leader's chip had another way, and then an API.
std::vector<const Option*> leading_options(const Ranking& ranking, const Flip* overtaking) {
    const Option& leader = *ranking.leader;
    std::vector candidates{&leader, overtaking ? ranking.like(*overtaking->winner) : nullptr, ranking.runner_up,
                           ranking.best_of(leader.contender(), leader.way == Way::buy ? Way::on_demand : Way::buy),
                           ranking.finalist(nullptr)};
    append(candidates, ranking.finalists);
    std::vector<const Option*> chosen;
    for (const Option* option : candidates) {
        if (option && (option->may_lead() || option->api()) && chosen.size() < most_lines) {
            add_once(chosen, option);
        }
    }
    return chosen;
}

std::vector<double> values_for(const Lever& lever) {
    constexpr int steps = 20; // Either side of today's value.
    std::vector values{lever.value};
    for (int step = -steps; step <= steps; ++step) {
        const double place = static_cast<double>(step) / steps;
        double value = lever.value * std::pow(farthest_change, place);
        if (lever.kind == Kind::utilisation) {
            value = std::lerp(5.0, 100.0, (place + 1) / 2);
        } else if (lever.kind == Kind::runs) {
            value = std::pow(farthest_change, place + 0.5) * std::max(lever.value, 1.0);
        }
        add_once(values, lever.whole ? std::round(value) : value);
    }
    std::ranges::sort(values);
    return values;
}

Sweep sweep(WhatIf& what_if, const Lever& lever, const std::vector<const Option*>& options) {
    Sweep result{lever, {}, mapped(options, [](const Option* option) { return Sweep::Line{*option}; })};
    for (const double value : values_for(lever)) {
        const std::optional<Ranking> outcome = what_if.at(lever, value);
        if (!outcome) {
            continue;
        }
        result.values.push_back(value);
        for (Sweep::Line& line : result.lines) {
            const Option* same = outcome->like(line.today);
            const bool copes = same != nullptr && (same->may_lead() || !line.today.may_lead());
            line.costs.push_back(copes ? std::optional(outcome->cost_of(*same)) : std::nullopt);
        }
    }
    return result;
}

void put_in_nearest_place(std::vector<double>& values, double own) {
    *std::ranges::min_element(values, {}, [own](double value) { return std::abs(std::log(value / own)); }) = own;
}

} // namespace

std::vector<Sweep> sweeps_of(const RankingInputs& inputs, const Ranking& ranking, const std::vector<Flip>& flips,
                             const std::stop_token& stop) {
    std::vector<Sweep> sweeps;
    if (!ranking.leader) {
        return sweeps;
    }
    WhatIf what_if(inputs, ranking, stop);
    for (const Kind kind :
         {Kind::traffic, Kind::users, Kind::streams, Kind::audio_hours, Kind::prompt, Kind::utilisation, Kind::runs}) {
        if (const std::optional<Lever> lever = lever_of(inputs, ranking.model, kind)) {
            const Flip* overtaking =
                first_where(flips, [kind](const Flip& flip) { return flip.lever.kind == kind && flip.winner; });
            sweeps.push_back(sweep(what_if, *lever, leading_options(ranking, overtaking)));
        }
    }
    return sweeps;
}

LeaderMap leader_map(const RankingInputs& inputs, const std::stop_token& stop) {
    const Serving* stated = inputs.workload ? inputs.workload->as<Serving>() : nullptr;
    if (!stated || inputs.chips.empty()) {
        return {};
    }
    LeaderMap map{.input_tokens = {250, 1000, 4000, 16'000, 64'000}, .tpot_ms = {5, 10, 20, 50, 100}};
    put_in_nearest_place(map.input_tokens, stated->input_tokens);
    put_in_nearest_place(map.tpot_ms, stated->tpot_ms);
    std::erase_if(map.input_tokens,
                  [&](double tokens) { return !check_context(stated->model, tokens + stated->output_tokens, ""); });
    RankingInputs varied = inputs;
    Serving& work = *varied.workload->as<Serving>();
    for (const double target : map.tpot_ms) {
        for (const double tokens : map.input_tokens) {
            check_not_cancelled(stop);
            work.input_tokens = tokens;
            work.tpot_ms = target;
            // A longer prompt is allowed longer for its first token, in proportion.
            work.ttft_ms = stated->ttft_ms * std::max(tokens / stated->input_tokens, 1.0);
            const Ranking ranking = rank_briefly(varied);
            map.cells.push_back(
                ranking.leader
                    ? LeaderMap::Cell{*ranking.leader, ranking.leader->total() / ranking.model.output_tokens() * 1e6}
                    : LeaderMap::Cell{});
        }
    }
    return map;
}

} // namespace ridgepoint
