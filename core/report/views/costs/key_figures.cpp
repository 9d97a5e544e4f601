#include "core/report/views/costs/key_figures.h"

#include "core/base/numbers.h"
#include "core/report/wording/break_even_words.h"
#include "core/report/wording/device_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_words.h"
#include "core/report/wording/what_if_words.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

/// What stands in place of a payback where there are not both ways to compare.
KeyFigure size_of_leader(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    if (const HostedApi* api = leader.api(); api != nullptr && api->speed) {
        return {format_figure(api->speed->tokens / unit::per_second), phrase("tokens a second"),
                api->speed->first_token ? say("For one user, as published. First token in {} ms",
                                              format_figure(*api->speed->first_token / unit::millisecond))
                                        : phrase("For one user, as published")};
    }
    if (leader.system() != nullptr && leader.energy && leader.energy->racks > 0) {
        return {say("{} kW", format_figure(leader.energy->facility / unit::kilowatt)), phrase("at your site"),
                phrase("At most, with cooling")};
    }
    if (leader.system() != nullptr && leader.energy) {
        return {say("{} W", format_figure(leader.energy->facility / unit::watt)), phrase("from the wall"),
                phrase("At most, host included")};
    }
    return {leader.api() ? phrase("No chips") : counted(leader.count, "chip"), phrase("to run"),
            phrase("Nothing is bought")};
}

/// The best eligible purchase against the best eligible option that buys nothing. The leader is one of the two.
KeyFigure payback(const Ranking& ranking) {
    const CostModel& model = ranking.model;
    const auto best = [&](bool bought) {
        return first_where(ranking.options, [&](const Option& option) {
            return option.may_lead() && (option.way == Way::buy) == bought;
        });
    };
    const Option* own = best(true);
    const Option* other = best(false);
    const char* caption = own == ranking.leader ? phrase("to pay back") : phrase("for a purchase to pay back");
    if (!own || !other) {
        return size_of_leader(ranking);
    }
    const std::optional<Seconds> after = crossing(*own->cost, *other->cost);
    const std::string rival =
        own == ranking.leader ? say("Against {}", short_name_of(*other)) : say("Of {}", fleet_name(*own));
    if (!after && own != ranking.leader) {
        return {phrase("No payback"), phrase("from buying instead"),
                say("The cheapest to buy is {}", fleet_name(*own))};
    }
    if (!after && own->cost->upfront() <= other->cost->upfront()) {
        return {phrase("No wait"), caption, say("{}, which takes more up front", rival)};
    }
    return {after && *after <= model.period() ? months_of(*after) : say("Over {}", counted(model.years(), "year")),
            caption, say("{}, before resale", rival)};
}

KeyFigure run_length(const Option& leader) {
    return {duration_of(leader.run_time()), phrase("to finish"), say("On {}", fleet_name(leader))};
}

KeyFigures cost_figures(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    const CostModel& model = ranking.model;
    const CostSettings& costs = model.settings();
    const Range range = leader.odds.total.scaled(1 / model.periods());
    const std::string low = costs.money(range.low * unit::usd);
    const std::string high = costs.money(range.high * unit::usd);
    // One run has nothing to pay back over, and nor has a rental.
    const bool timed = model.is_one_run() || (model.runs() && leader.way != Way::buy);
    return {{costs.money(ranking.cost_of(leader)), model.runs() ? period_of(model) : phrase("a year in all (TCO)"),
             low == high ? phrase("If its price holds") : say("80% range: {} to {}", low, high)},
            {costs.money(leader.cost->upfront()), phrase("cash up front"),
             model.is_one_run()
                 ? say("The run costs {} in all", costs.money(leader.total()))
                 : say("The total over {} is {}", counted(model.years(), "year"), costs.money(leader.total()))},
            timed ? run_length(leader) : payback(ranking)};
}

KeyFigures score_figures(const StudyResults& results) {
    KeyFigures figures;
    for (const Scorecard& card : results.scores) {
        if (card.eligibility.may_lead() && figures.size() < 3) {
            figures.push_back({format_score(card.score), card.chip->short_name,
                               say("Score out of 100 · {}", results.catalog().class_of(*card.chip).label)});
        }
    }
    return figures;
}

KeyFigures needs_of(const Serving& work) {
    const std::string when = work.percentile > 0 ? say("At P{}", format_exact(work.percentile)) : phrase("On average");
    const std::string cached =
        work.cached_prefix_share > 0 ? " " + say("({} cached)", format_percent(work.cached_prefix_share)) : "";
    return {{format_exact(work.users > 0 ? work.users : work.requests_per_s),
             work.users > 0 ? phrase("users at once") : phrase("requests a second"),
             say("At peak; {} tokens in{}, {} out", format_exact(work.input_tokens), cached,
                 format_exact(work.output_tokens))},
            {say("{} ms", format_exact(work.ttft_ms)), phrase("to the first token (TTFT)"), when},
            {format_figure(1000 / work.tpot_ms), phrase("tokens/s for each user"),
             say("{}: {} ms for each token (TPOT)", when, format_figure(work.tpot_ms))}};
}

KeyFigures needs_of(const Training& work) {
    const auto parameters = count_parameters(work.model.shape);
    const bool has_experts = parameters.active < 0.5 * parameters.total;
    return {{format_compact(parameters.total), phrase("parameters"),
             has_experts ? say("{} are active for each token", format_compact(parameters.active)) : work.model.label},
            {format_compact(work.training_tokens), phrase("training tokens"),
             say("In sequences of {}", format_exact(work.sequence_length))},
            {counted(work.deadline_days, "day"), phrase("for a run, at most"),
             work.runs_per_year > 0 ? say("{} a year", counted(work.runs_per_year, "run")) : phrase("Run once")}};
}

KeyFigures needs_of(const Task& work) {
    KeyFigure load = load_of(work);
    load.detail = say("At the peak; {}", size_of(work));
    KeyFigures figures{load, {format_compact(work.model.parameters), phrase("parameters"), work.model.label}};
    if (work.latency_ms > 0) {
        figures.push_back({duration_of(work.latency_ms * unit::millisecond), phrase("for each item, at most")});
    }
    return figures;
}

KeyFigures needs_of(const OnDevice& work) {
    return {{format_exact(work.tokens_per_s), phrase("tokens a second"),
             say("For one user, in replies of {}", counted(work.output_tokens, "token"))},
            {duration_of(work.ttft_ms * unit::millisecond), phrase("to the first token (TTFT)"),
             say("After a prompt of {}", counted(work.input_tokens, "token"))},
            {say("{} GB", format_exact(work.memory_gb)), phrase("of memory, at most")}};
}

} // namespace

KeyFigures decision_figures(const StudyResults& results) {
    if (results.plan()) {
        return plan_figures(results);
    }
    if (results.on_device()) {
        return device_figures(results);
    }
    if (results.has_fleets) {
        return results.ranking->leader ? cost_figures(*results.ranking) : KeyFigures();
    }
    return results.score_lead.leader ? score_figures(results) : KeyFigures();
}

KeyFigures need_figures(const Workload& workload) {
    return std::visit([](const auto& work) { return needs_of(work); }, workload.work);
}

} // namespace ridgepoint
