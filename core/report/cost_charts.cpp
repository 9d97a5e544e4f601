// The charts of the Cost page.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/cost/break_even.h"
#include "core/report/chart_notes.h"
#include "core/report/charts.h"
#include "core/report/cost_views.h"

#include <numeric>

namespace ridgepoint {
namespace {

struct ItemGroup {
    const char* label;
    std::vector<CostItem> items;
};

std::vector<ItemGroup> item_groups() {
    using enum CostItem;
    return {{phrase("Hardware, less resale"), {chips, servers, network, resale}},
            {phrase("Rent"), {rent}},
            {phrase("Capital"), {capital}},
            {phrase("Power and cooling"), {electricity, cooling}},
            {phrase("Colocation"), {space}},
            {phrase("Upkeep"), {maintenance, operations}},
            {phrase("Migration"), {migration}},
            {phrase("API fees"), {api}}};
}

FigureRef ref_to(const Contender& entry) {
    return {FigureRef::Kind::cost, entry.chip->id, "annual_cost"};
}

Axis money_axis(const CostSettings& costs, const std::string& label, bool log) {
    return {fmt::format("{} ({})", label, costs.symbol()), log,
            costs.currency.empty() ? Axis::Ticks::money : Axis::Ticks::number};
}

/// Stars the leader, and fades a fleet that does not compete with it, saying why.
void mark_standing(Bar& bar, const Contender& entry, const Findings& findings, ChartNotes& notes) {
    const Decision& decision = findings.costed->decision;
    bar.ref = ref_to(entry);
    bar.text.insert(0, findings.has_fleets && &entry == decision.leader() ? "★ " : "");
    bar.muted = decision.leader() == nullptr || entry.tier != decision.leader()->tier;
    bar.text += entry.validated() ? "" : " ⚠";
    notes.remark(entry.validated() ? "" : phrase("⚠ Not validated."));
    if (!entry.standing.may_lead()) {
        notes.remark(say("Faded: {} {}.", entry.chip->short_name, listed(entry.standing.reasons)));
    } else if (bar.muted) {
        notes.remark(phrase("Faded: owned, among rents."));
    }
}

} // namespace

ChartSpec totals_chart(const Findings& findings) {
    const Costing& costing = findings.costed->costing();
    const CostSettings& costs = costing.settings();
    const Decision& decision = findings.costed->decision;
    const std::vector<ItemGroup> groups = item_groups();
    ChartNotes notes(findings);
    std::map<std::size_t, LegendEntry> legend;
    BarChart body{.axis = say("Cost {} ({})", decision.period(), costs.symbol()), .money = costs.currency.empty()};
    const auto add_bar = [&](const std::string& label, const Plan& plan, Usd cost) -> Bar& {
        Bar bar{.label = label, .text = costs.money(cost), .tooltip = label + "\n" + capitalised(plan.label())};
        for (std::size_t index = 0; index < groups.size(); ++index) {
            const auto amounts = mapped(groups[index].items, [&](CostItem item) { return plan.item(item); });
            if (const Usd part = std::accumulate(amounts.begin(), amounts.end(), Usd{}) * (cost / plan.total());
                part > Usd{}) {
                bar.parts.push_back({costs.converted(part), Ink::series(index)});
                bar.tooltip += fmt::format("\n{}: {}", groups[index].label, costs.money(part));
                legend[index] = {groups[index].label, Ink::series(index)};
            }
        }
        notes.cite(plan.price.source);
        return body.bars.emplace_back(bar);
    };
    for (const Contender& entry : decision.ranking) {
        if (!entry.plan) {
            notes.leave_out(*entry.chip, entry.fleet ? phrase("price needed") : phrase("no fleet"));
            continue;
        }
        // One such bar would flatten all the others.
        if (decision.leader() != nullptr && entry.cost > 10 * decision.leader()->cost) {
            notes.leave_out(*entry.chip, costs.money(entry.cost) + phrase(", off the scale"));
            continue;
        }
        Bar& bar = add_bar(entry.name(), *entry.plan, entry.cost);
        mark_standing(bar, entry, findings, notes);
    }
    if (body.bars.empty()) {
        return notes.finish(
            empty_chart(phrase("No costs yet"), phrase("No shortlisted chip has both a fleet and a price.")));
    }
    if (const auto hosted = costing.hosted(); !hosted.empty()) {
        add_bar(hosted.front().label(), hosted.front(), hosted.front().total() / costing.years());
    }
    const Contender* leader = decision.leader();
    return notes.finish(
        {.title = leader ? say("{} costs {} {}", leader->name(), costs.money(leader->cost), decision.period())
                         : phrase("No fleet may lead"),
         .legend = mapped(legend, [](const auto& entry) { return entry.second; }),
         .body = body});
}

ChartSpec cumulative_chart(const Findings& findings) {
    const Contender* leader = findings.costed->decision.leader();
    const Costing& costing = findings.costed->costing();
    const CostSettings& costs = costing.settings();
    const BreakEven even = leader ? break_even(costing, *leader->chip, leader->fleet->count) : BreakEven{};
    const Seconds end = costing.years() * unit::year;
    const auto at = [&](const Plan& plan, Seconds time) {
        return Point{time / unit::month, costs.converted(paid_by(plan, time, costing.years()))};
    };
    ChartNotes notes(findings);
    PlotChart body{
        .x = {phrase("Months"), false}, .y = money_axis(costs, phrase("Paid so far"), false), .labels_at_right = true};
    for (const auto& [plan, label, ink] : {std::tuple(even.own, phrase("Own"), Ink::series(0)),
                                           {even.rent, phrase("Rent"), Ink::series(1)},
                                           {even.api, "API", Ink::series(7)}}) {
        if (plan) {
            body.lines.push_back({{at(*plan, {}), at(*plan, end)}, ink});
            body.points.push_back({.at = at(*plan, end),
                                   .ink = ink,
                                   .marker = Marker::none,
                                   .label = label,
                                   .tooltip = capitalised(plan->label())});
            notes.cite(plan->price.source);
        }
    }
    if (body.lines.size() < 2) {
        return empty_chart(phrase("No ways to compare"), phrase("The leader has only one price."));
    }
    for (const std::optional<Seconds>& time : {even.own_beats_rent_after, even.own_beats_api_after}) {
        if (time && *time <= end) {
            body.points.push_back({.at = at(*even.own, *time),
                                   .ink = {Ink::Kind::accent},
                                   .emphasis = PlotPoint::Emphasis::strong,
                                   .label = say("Month {}", std::ceil(*time / unit::month))});
        }
    }
    const Strings sentences = break_even_sentences(findings);
    std::string title = even.own && even.rent ? sentences.front() : leader->name() + phrase(" against a hosted API.");
    title.pop_back();
    return notes.finish({.title = title,
                         .subtitle = say("Money paid out at {} utilisation, before any resale at the end",
                                         format_percent(costing.input("utilisation_percent") / 100)),
                         .body = body});
}

ChartSpec chance_chart(const Findings& findings) {
    const Decision& decision = findings.appraisal->decision;
    if (!decision.runner_up()) {
        return empty_chart(phrase("No contest"), phrase("Fewer than two fleets compete."));
    }
    BarChart body{.axis = phrase("Share of simulated outcomes (%)")};
    for (const Contender& entry : decision.ranking) {
        if (entry.tier == decision.leader()->tier) {
            body.bars.push_back(
                {.label = entry.name(),
                 .parts = {{entry.chance_first * 100, ink_of(findings, *entry.chip)}},
                 .text = format_percent(entry.chance_first) + (entry.validated() ? "" : phrase(" ⚠ not validated")),
                 .ref = ref_to(entry)});
        }
    }
    const std::string& name = decision.leader()->chip->short_name;
    return {.title = say("{}{} is cheaper than {} in {} of outcomes",
                         decision.too_close() ? phrase("Too close to call: ") : "", name,
                         decision.runner_up()->chip->short_name,
                         format_percent(1 - decision.runner_up()->chance_under_leader)),
            .subtitle = phrase(
                "How often each fleet is the cheapest of all, with the estimates' errors and prices drawn 2,000 times"),
            .body = body};
}

ChartSpec tornado_chart(const Findings& findings) {
    const Decision& decision = findings.appraisal->decision;
    if (!decision.runner_up() || !findings.survey) {
        return empty_chart(phrase("No contest"), phrase("Fewer than two fleets compete."));
    }
    const std::vector<Swing>& swings = findings.survey->sensitivity.swings;
    const auto margin = [](double ratio) { return (ratio - 1) * 100; };
    const double base = margin(decision.runner_up()->cost / decision.leader()->cost);
    BarChart body{.axis = say("How much more {} costs (%)", decision.runner_up()->chip->short_name)};
    for (const Swing& swing : swings) {
        body.origin = std::min(body.origin, margin(swing.ratio.low) - 2);
    }
    for (const Swing& swing : swings) {
        const Range span{margin(swing.ratio.low), margin(swing.ratio.high)};
        body.bars.push_back({.label = swing.label,
                             .parts = {{span.low - body.origin, {Ink::Kind::clear}},
                                       {base - span.low, Ink::series(6)},
                                       {span.high - base, Ink::series(2)}},
                             .text = span.width() < 0.5
                                         ? phrase("no effect")
                                         : replaced(say("{:+.0f}% to {:+.0f}%", span.low, span.high), "-", "−"),
                             .muted = span.width() < 0.5});
    }
    return {.title = swings.front().label + phrase(" moves the margin most"),
            .subtitle = say("Each input moved a fifth either way; left of zero, {} wins",
                            decision.runner_up()->chip->short_name),
            .legend = {{phrase("Narrows the lead"), Ink::series(6)}, {phrase("Widens it"), Ink::series(2)}},
            .body = body};
}

ChartSpec cost_speed_chart(const Findings& findings) {
    const Costing& costing = findings.costed->costing();
    ChartNotes notes(findings);
    PlotChart body{.x = {phrase("Speed for each user (tokens/s)")},
                   .y = money_axis(costing.settings(), phrase("Cost of a million output tokens"), true)};
    std::vector<LegendEntry> legend;
    for (const Contender& entry : findings.costed->decision.ranking) {
        if (!entry.plan || !entry.sized || entry.sized->trade.empty()) {
            notes.leave_out(*entry.chip, phrase("not sized, or no price"));
            continue;
        }
        const UsdPerSecond rate = entry.plan->total() / entry.fleet->count / costing.time_in_use();
        const auto cost_at = [&](PerSecond per_chip) { return costing.settings().converted(1e6 * (rate / per_chip)); };
        const Ink ink = ink_of(findings, *entry.chip);
        PlotLine line{.ink = ink, .dashed = !entry.validated()};
        for (const TradePoint& each : entry.sized->trade) {
            // A nearly idle chip costs without limit, and would flatten every other line.
            if (each.per_chip > entry.sized->rate_per_chip / 12) {
                line.points.push_back({each.per_user / unit::per_second, cost_at(each.per_chip)});
            }
        }
        body.lines.push_back(line);
        body.points.push_back(
            {.at = {unit::second / entry.sized->busiest_time_per_token, cost_at(entry.sized->rate_per_chip)},
             .ink = ink,
             .marker = marker_at(static_cast<std::size_t>(ink.index)),
             .emphasis = PlotPoint::Emphasis::strong,
             .label = entry.chip->short_name,
             .tooltip = entry.chip->name() + "\n" + capitalised(entry.plan->label()),
             .ref = ref_to(entry)});
        legend.push_back({entry.chip->short_name, ink, body.points.back().marker});
        notes.cite(entry.plan->price.source);
        notes.remark(entry.validated() ? "" : phrase("Dashed: not validated."));
    }
    if (body.points.empty()) {
        return empty_chart(phrase("No serving fleets"), phrase("This needs a serving workload."));
    }
    const PlotPoint lowest = std::ranges::min(body.points, {}, [](const PlotPoint& point) { return point.at.y; });
    return notes.finish(
        {.title = say("Kept full, {} makes tokens cheapest within the targets", lowest.label),
         .subtitle =
             phrase("Faster answers need smaller batches, and so cost more; no headroom or rounding is counted here"),
         .legend = legend,
         .body = body});
}

ChartSpec efficiency_chart(const Findings& findings) {
    if (!findings.has_fleets || findings.appraisal->decision.per_run) {
        return empty_chart(phrase("No fleets"), phrase("This needs fleets that run all year."));
    }
    const bool serving = findings.study.workload.kind == WorkKind::serving;
    return scatter_chart(findings, {ChartKind::scatter, serving ? "tokens_per_joule" : "annual_kwh", "annual_cost"});
}

std::vector<ChartSpec> cost_charts(const Findings& findings) {
    using enum ChartKind;
    return mapped(std::array{totals, cumulative, chance, tornado, cost_speed, efficiency},
                  [&](ChartKind kind) { return chart_of(findings, {kind}); });
}

} // namespace ridgepoint
