// Charts of the sized fleets.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/chart_notes.h"
#include "core/report/charts.h"
#include "core/report/fleet_views.h"

namespace ridgepoint {
namespace {

/// The shortlist's fleets that could be sized. The others are noted as left out.
std::vector<const RankedFleet*> sized_fleets(const Findings& findings, ChartNotes& notes) {
    std::vector<const RankedFleet*> sized;
    for (const RankedFleet& entry : findings.fleet_ranking) {
        const Fleet& fleet = *entry.fleet;
        notes.measure(findings.context().metric("fleet_chips"), *fleet.chip);
        if (fleet.sized()) {
            sized.push_back(&entry);
        } else {
            notes.leave_out(*fleet.chip, fleet.outcome == Fleet::Outcome::infeasible ? phrase("cannot do this work")
                                                                                     : phrase("figures missing"));
        }
    }
    return sized;
}

ChartSpec no_fleets(const ChartNotes& notes, const char* title) {
    return notes.finish(empty_chart(title, phrase("No shortlisted chip could be sized for this work.")));
}

ChartSpec as_estimate(ChartSpec chart) {
    chart.source_line =
        replaced(chart.source_line, phrase("Source: "), phrase("Estimates by Ridgepoint, on figures from "));
    return chart;
}

FigureRef ref_to(const Fleet& fleet, const std::string& metric = "fleet_chips") {
    return {FigureRef::Kind::metric, fleet.chip->id, metric};
}

std::string cheapest_title(const Findings& findings, const RankedFleet* leader) {
    if (leader == nullptr) {
        return phrase("No fleet that may lead has a price");
    }
    const std::string& name = leader->fleet->chip->short_name;
    if (findings.choice.too_close) {
        return leader == findings.fleet_ranking.data()
                   ? say("{}'s lead is within the uncertainty", name)
                   : say("Among validated fleets, {}'s lead is within the uncertainty", name);
    }
    return say("{} is the cheapest{} fleet", name, leader == findings.fleet_ranking.data() ? "" : phrase(" validated"));
}

} // namespace

ChartSpec fleet_cost_chart(const Findings& findings) {
    const Context context = findings.context();
    const Metric& cost = cost_metric(context);
    ChartNotes notes(findings);
    BarChart body{.axis = context.heading(cost), .money = true};
    const RankedFleet* leader = leading_fleet(findings.fleet_ranking);
    for (const RankedFleet* entry : sized_fleets(findings, notes)) {
        const Fleet& fleet = *entry->fleet;
        const bool rival = leader != nullptr && entry->tier == leader->tier;
        Bar bar{.label = fleet_name(fleet),
                .text = phrase("no price"),
                .tooltip = tooltip_for(context, *fleet.chip, {&context.metric("fleet_chips"), &cost}),
                .muted = !rival,
                .ref = ref_to(fleet, cost.id)};
        if (notes.measure(cost, *fleet.chip).known()) {
            bar.text = format_usd(entry->cost.value) + (entry->cost.owned ? phrase(" owned") : "") +
                       (fleet.certainty.validated() ? "" : " ⚠");
            bar.parts = {{entry->cost.value, ink_of(findings, *fleet.chip)}};
            bar.whisker = entry->cost.owned ? std::nullopt : whisker_of(entry->cost);
            notes.remark(bar.whisker ? phrase("Whiskers are 80% ranges.") : "");
            notes.remark(fleet.certainty.validated() ? "" : phrase("⚠ Not validated."));
        }
        body.bars.push_back(bar);
    }
    if (body.bars.empty()) {
        return no_fleets(notes, phrase("No fleets to cost"));
    }
    return as_estimate(notes.finish({.title = cheapest_title(findings, leader), .subtitle = cost.help, .body = body}));
}

ChartSpec trade_chart(const Findings& findings) {
    ChartNotes notes(findings);
    PlotChart body{.x = {phrase("Speed for each user (tokens/s)")},
                   .y = {phrase("Output for each chip (tokens/s)"), false}};
    const Fleet* best = nullptr;
    std::vector<LegendEntry> legend;
    for (const RankedFleet* entry : sized_fleets(findings, notes)) {
        const Fleet& fleet = *entry->fleet;
        const auto point_of = [](const TradePoint& each) {
            return Point{each.per_user / unit::per_second, each.per_chip / unit::per_second};
        };
        const Point at{unit::second / fleet.busiest_time_per_token, fleet.rate_per_chip / unit::per_second};
        const Ink ink = ink_of(findings, *fleet.chip);
        body.lines.push_back({mapped(fleet.trade, point_of), ink, !fleet.certainty.validated()});
        body.points.push_back({.at = at,

                               .ink = ink,
                               .marker = marker_at(static_cast<std::size_t>(ink.index)),
                               .emphasis = PlotPoint::Emphasis::strong,
                               .label = fleet.chip->short_name,
                               .tooltip = say("{}\n{} tokens/s a chip at {} for each user\n{}", fleet.chip->name(),
                                              format_figure(at.y), format_figure(at.x), capitalised(fleet.layout)),
                               .ref = ref_to(fleet, "serving_rate")});
        legend.push_back({fleet.chip->short_name, ink, body.points.back().marker});
        notes.remark(fleet.certainty.validated() ? "" : phrase("Dashed: not validated."));
        best = !best || fleet.rate_per_chip > best->rate_per_chip ? &fleet : best;
    }
    if (!best) {
        return no_fleets(notes, phrase("No speeds to draw"));
    }
    const double target = 1000 / findings.study.workload.tpot_ms;
    body.rule = {target, say("Target: {} tokens/s", format_figure(target))};
    return as_estimate(notes.finish(
        {.title = say("{} does the most for each chip within the targets", best->chip->short_name),
         .subtitle = phrase("Larger batches serve more in all and each user more slowly; a point is the fullest "
                            "that meets both targets"),
         .legend = legend,
         .body = body}));
}

ChartSpec memory_chart(const Findings& findings) {
    ChartNotes notes(findings);
    const bool training = findings.study.workload.kind == WorkKind::training;
    const std::array labels{phrase("Weights"), training ? phrase("Optimizer state and gradients") : phrase("Cache"),
                            phrase("Activations"), phrase("Free or reserved")};
    const std::array inks{Ink::series(0), Ink::series(2), Ink::series(5), Ink{Ink::Kind::empty}};
    BarChart body{.axis = phrase("Memory on one chip (GB)")};
    std::pair<double, std::string> fullest;
    for (const RankedFleet* entry : sized_fleets(findings, notes)) {
        const Fleet& fleet = *entry->fleet;
        const MemoryUse& use = *fleet.memory;
        const Bytes used = use.weights + use.cache + use.activations;
        const std::array sizes{use.weights, use.cache, use.activations, use.capacity - used};
        Bar bar{.label = fleet.chip->short_name,
                .text = format_percent(used / use.capacity) + phrase(" of ") + format_bytes(use.capacity),
                .tooltip = fleet.chip->name(),
                .ref = ref_to(fleet)};
        for (std::size_t part = 0; part < sizes.size(); ++part) {
            const double gigabytes = sizes.at(part) / unit::gigabyte;
            bar.parts.push_back({gigabytes, inks.at(part), fmt::format("{:.0f}", gigabytes)});
            bar.tooltip += fmt::format("\n{}: {}", labels.at(part), format_bytes(sizes.at(part)));
        }
        fullest = std::max(fullest, {used / use.capacity, bar.label});
        body.bars.push_back(bar);
    }
    if (body.bars.empty()) {
        return no_fleets(notes, phrase("No memory use to show"));
    }
    ChartSpec chart{.title = say("{} is fullest, at {} of its memory", fullest.second, format_percent(fullest.first)),
                    .subtitle = phrase("In decimal GB, in which a chip sold as 80 GB holds 85.9"),
                    .body = body};
    for (std::size_t part = 0; part < labels.size(); ++part) {
        chart.legend.push_back({labels.at(part), inks.at(part)});
    }
    return as_estimate(notes.finish(chart));
}

ChartSpec leader_chart(const Findings& findings) {
    const LeaderMap& map = findings.survey->leaders;
    ChartNotes notes(findings);
    if (findings.shortlist.empty() || map.input_tokens.empty()) {
        return no_fleets(notes, phrase("No map to draw"));
    }
    HeatMap body{.x_label = phrase("Tokens in"),
                 .y_label = phrase("Target for each token"),
                 .columns = mapped(map.input_tokens, format_exact),
                 .rows = mapped(map.tpot_ms, [](double ms) { return format_exact(ms) + phrase(" ms"); })};
    std::map<std::string, int> wins;
    for (const auto& row : map.cells) {
        for (const LeaderMap::Cell& cell : row) {
            if (!cell.chip) {
                body.cells.push_back({.ink = {Ink::Kind::empty}, .title = phrase("None")});
                continue;
            }
            ++wins[cell.chip->short_name];
            notes.measure(cost_metric(findings.context()), *cell.chip);
            notes.remark(cell.validated ? "" : phrase("⚠ Not validated."));
            body.cells.push_back(
                {ink_of(findings, *cell.chip),
                 cell.chip->short_name,
                 format_usd(cell.cost) + (cell.owned ? phrase(" owned") : "") + (cell.validated ? "" : " ⚠"),
                 {FigureRef::Kind::chip, cell.chip->id}});
        }
    }
    notes.remark(phrase("Longer prompts are allowed proportionally longer for the first token."));
    const auto most = std::ranges::max_element(wins, {}, [](const auto& entry) { return entry.second; });
    return as_estimate(notes.finish(
        {.title = wins.empty() ? phrase("No chip leads in any case")
                               : say("{} leads in {} of {} cases", most->first, most->second, body.cells.size()),
         .subtitle = phrase("The leading shortlisted chip, and its cost per million output tokens"),
         .body = body}));
}

std::vector<ChartRequest> workload_requests(const Findings& findings) {
    using enum ChartKind;
    switch (findings.study.workload.kind) {
    case WorkKind::serving: {
        std::vector<ChartRequest> requests{{trade}, {memory}, {roofline}, {leaders}};
        requests.resize(findings.survey ? 4 : 3);
        return requests;
    }
    case WorkKind::training:
        return {{bars, "training_rate"}, {memory}};
    case WorkKind::vision:
        return {{bars, "vision_rate"}, {bars, "inference_energy_mj"}};
    case WorkKind::none:
        break;
    }
    return {};
}

std::vector<ChartSpec> workload_charts(const Findings& findings) {
    return mapped(workload_requests(findings),
                  [&](const ChartRequest& request) { return chart_of(findings, request); });
}

} // namespace ridgepoint
