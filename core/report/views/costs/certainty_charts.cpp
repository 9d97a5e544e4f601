// The charts of how sure the ranking is, and of what would change it.
#include "core/base/numbers.h"
#include "core/planning/simulation.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/what_if_words.h"

namespace ridgepoint {
namespace {

ChartSpec no_contest() {
    return empty_chart(phrase("No contest"), phrase("Fewer than two chips are eligible."));
}

const Sweep* sweep_for(const WhatIfs& what_ifs, ChartKind kind) {
    return first_where(what_ifs.sweeps, [kind](const Sweep& sweep) {
        switch (sweep.lever.kind) {
        case Lever::Kind::traffic:
        case Lever::Kind::users:
        case Lever::Kind::streams:
        case Lever::Kind::audio_hours:
            return kind == ChartKind::by_traffic;
        case Lever::Kind::prompt:
            return kind == ChartKind::by_prompt;
        default:
            return kind == ChartKind::by_utilisation;
        }
    });
}

Axis axis_for(const Lever& lever) {
    switch (lever.kind) {
    case Lever::Kind::traffic:
        return {phrase("Peak requests a second")};
    case Lever::Kind::users:
        return {phrase("Users at once")};
    case Lever::Kind::streams:
        return {phrase("Streams")};
    case Lever::Kind::audio_hours:
        return {phrase("Audio hours a day")};
    case Lever::Kind::prompt:
        return {phrase("Prompt length (tokens)")};
    case Lever::Kind::runs:
        return {phrase("Runs a year")};
    default:
        return {phrase("Utilisation (% of hours in use)"), false};
    }
}

/// A unit is added somewhere between two values that were tried, so its step is drawn midway.
std::vector<Point> steps_of(const Sweep& sweep, const Sweep::Line& line, const CostSettings& costs) {
    std::vector<Point> points;
    for (std::size_t index = 0; index < sweep.values.size(); ++index) {
        if (!line.costs[index]) {
            continue;
        }
        const double cost = costs.converted(*line.costs[index]);
        const bool in_units =
            sweep.lever.resizes() && sweep.lever.kind != Lever::Kind::runs && line.today.api() == nullptr;
        if (in_units && !points.empty()) {
            const double midway = std::sqrt(points.back().x * sweep.values[index]);
            points.push_back({midway, points.back().y});
            points.push_back({midway, cost});
        }
        points.push_back({sweep.values[index], cost});
    }
    return points;
}

/// The leader's cost today and at the far end of its line.
std::string sweep_title(const CostModel& model, const Sweep& sweep) {
    const Sweep::Line& line = sweep.lines.front();
    const std::string name = line.today.api()
                                 ? fleet_name(line.today)
                                 : fmt::format("{} ({})", line.today.chip->short_name, terms_of(line.today));
    const std::string today = cost_phrase(model, line.today.total());
    std::optional<std::size_t> far;
    for (std::size_t index = 0; index < sweep.values.size(); ++index) {
        if (line.costs[index] && sweep.values[index] != sweep.lever.value &&
            (!far || sweep.values[index] > sweep.lever.value)) {
            far = index;
        }
    }
    return far ? say("{} costs {} today, and {} with {} at {}", name, today, model.settings().money(*line.costs[*far]),
                     subject_of(sweep.lever), format_value(sweep.lever, sweep.values[*far]))
               : say("{} costs {} today", name, today);
}

} // namespace

ChartSpec chance_chart(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    if (!ranking.runner_up) {
        return no_contest();
    }
    ChartNotes notes(results);
    BarChart body{.axis = phrase("Share of simulated outcomes (%)")};
    for (const Option* option : results.finalists()) {
        if (option->may_lead()) {
            body.bars.push_back({.label = fleet_name(*option),
                                 .parts = {{option->odds.first * 100, ink_of(results, *option)}},
                                 .text = format_percent(option->odds.first) + (option->proven() ? "" : " ⚠"),
                                 .tooltip = option_name(*option),
                                 .ref = ref_to(*option)});
            notes.remark(option->proven() ? "" : std::string(unproven_note));
            notes.cite(*option);
        }
    }
    return notes.finish(
        {.title = say("{} is the cheapest in {} of outcomes", fleet_name(*ranking.leader),
                      format_percent(ranking.leader->odds.first)),
         .subtitle = say(
             "How often each option is the cheapest of all, with the estimates' errors and the prices drawn {} times",
             format_exact(simulated_outcomes)),
         .body = body});
}

ChartSpec flips_chart(const StudyResults& results) {
    constexpr std::size_t most_bars = 7;
    std::vector<Flip> flips = results.what_ifs()->sensitivity.flips;
    std::erase_if(flips, [](const Flip& flip) { return flip.back_at || flip.lever.value <= 0; });
    if (flips.empty()) {
        return empty_chart(phrase("No lasting change"), phrase("No single input puts another option first."));
    }
    const auto change = [](const Flip& flip) { return flip.to / flip.lever.value - 1; };
    std::ranges::stable_sort(flips, {}, [&](const Flip& flip) { return std::abs(change(flip)); });
    flips.erase(flips.begin() + static_cast<std::ptrdiff_t>(std::min(flips.size(), most_bars)), flips.end());
    // One far larger change would flatten the others.
    flips.erase(std::find_if(flips.begin() + 1, flips.end(), [&](const Flip& flip) { return change(flip) > 3; }),
                flips.end());
    const auto moved = [&](const Flip& flip) {
        return fmt::format("{} {}", change(flip) < 0 ? phrase("falls") : phrase("rises"),
                           format_percent(std::abs(change(flip))));
    };
    ChartNotes notes(results);
    notes.cite(*results.ranking->leader);
    if (const Flip* step = first_where(results.what_ifs()->sensitivity.flips, [](const Flip& flip) {
            return flip.back_at && flip.winner && flip.lever.value > 0;
        })) {
        notes.remark(say("Chips come in whole units, so {} also leads briefly once {} {}.", fleet_name(*step->winner),
                         subject_of(step->lever), moved(*step)));
    }
    BarChart body{.axis = phrase("Size of the change, up or down (%)")};
    for (const Flip& flip : flips) {
        std::string outcome =
            flip.winner ? say("{} leads", short_name_of(*flip.winner)) : phrase("nothing is eligible");
        // The number of runs is what a run's cost is divided by.
        if (flip.winner && flip.winner->cost && flip.lever.kind != Lever::Kind::runs) {
            outcome = say("{}, {}", short_name_of(*flip.winner),
                          results.study.costs.money(results.ranking->cost_of(*flip.winner)));
        }
        if (const Option* cheapest = results.ranking->leader;
            flip.winner && flip.winner->proven() && !cheapest->proven() && flip.lever.kind == Lever::Kind::price &&
            flip.winner->total() > (1 + std::abs(change(flip))) * cheapest->total()) {
            outcome = flip.winner->api() ? say("{}, at its list price", outcome) : say("{}, as measured", outcome);
        }
        body.bars.push_back(
            {.label = label_of(flip.lever),
             .parts = {{100 * std::abs(change(flip)), flip.winner ? ink_of(results, *flip.winner) : Ink{}}},
             .text = fmt::format("{}: {}", moved(flip), outcome),
             .tooltip =
                 say("From {} to {}", format_value(flip.lever, flip.lever.value), format_value(flip.lever, flip.to))});
    }
    return notes.finish(
        {.title = say("The answer changes if {} {}", subject_of(flips.front().lever), moved(flips.front())),
         .subtitle =
             phrase("How far each input must move, alone, to put another option first, and what that then costs"),
         .body = body});
}

ChartSpec tornado_chart(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    const std::vector<Swing>& swings = results.what_ifs()->sensitivity.swings;
    if (!ranking.runner_up || swings.empty()) {
        return no_contest();
    }
    const auto margin = [](double ratio) { return (ratio - 1) * 100; };
    const double base = margin(ranking.runner_up->total() / ranking.leader->total());
    const std::string rival = fleet_name(*ranking.runner_up);
    BarChart body{.axis = say("How much more {} costs (%)", rival)};
    for (const Swing& swing : swings) {
        body.origin = std::min(body.origin, margin(swing.ratio.low) - 2);
    }
    for (const Swing& swing : swings) {
        const Range span = Range{margin(swing.ratio.low), margin(swing.ratio.high)}.including(base);
        body.bars.push_back({.label = label_of(swing.lever),
                             .parts = {{span.low - body.origin, {Ink::Kind::clear}},
                                       {base - span.low, Ink::series(6)},
                                       {span.high - base, Ink::series(2)}},
                             .text = span.width() < 0.5
                                         ? phrase("no effect")
                                         : replaced(say("{:+.0f}% to {:+.0f}%", span.low, span.high), "-", "−"),
                             .muted = span.width() < 0.5});
    }
    ChartNotes notes(results);
    notes.cite(*ranking.leader);
    notes.cite(*ranking.runner_up);
    return notes.finish(
        {.title = say("{} moves the margin most", label_of(swings.front().lever)),
         .subtitle = say("Each input moved a fifth either way; left of zero, {} is the cheaper", rival),
         .legend = {{phrase("Narrows the lead"), Ink::series(6)}, {phrase("Widens it"), Ink::series(2)}},
         .body = body});
}

ChartSpec sweep_chart(const StudyResults& results, ChartKind kind) {
    const Sweep* sweep = sweep_for(*results.what_ifs(), kind);
    if (!sweep) {
        return empty_chart(label_of(kind), phrase("This needs an eligible option, for work that has such an input."));
    }
    const CostModel& model = results.costs();
    ChartNotes notes(results);
    PlotChart body{.x = axis_for(sweep->lever),
                   .y = money_axis(model.settings(), short_cost_heading(model), sweep->lever.resizes()),
                   .rule =
                       PlotRule{sweep->lever.value, say("Today: {}", format_value(sweep->lever, sweep->lever.value))},
                   .labels_at_right = true};
    std::vector<const Chip*> drawn;
    for (const Sweep::Line& line : sweep->lines) {
        const Option& option = line.today;
        const std::vector<Point> points = steps_of(*sweep, line, model.settings());
        if (points.empty()) {
            continue;
        }
        // A chip's second way of paying needs an ink of its own.
        const Ink ink = contains(drawn, option.contender()) ? Ink{Ink::Kind::accent} : ink_of(results, option);
        drawn.push_back(option.contender());
        const std::string name =
            option.api() ? option.provider()
                         : fmt::format("{}, {}", option.chip->short_name, in_sentence(label_of(option.way)));
        const Usd today = option.total() / model.periods();
        body.lines.push_back({points, ink, !option.may_lead()});
        body.points.push_back(
            {.at = points.back(), .ink = ink, .marker = Marker::none, .label = name, .tooltip = name});
        body.points.push_back({.at = {sweep->lever.value, model.settings().converted(today)},
                               .ink = ink,
                               .emphasis = PlotPoint::Emphasis::strong,
                               .tooltip = say("Today: {}\n{}", option_name(option), cost_phrase(model, option.total())),
                               .ref = ref_to(option)});
        notes.cite(option);
        notes.remark(option.may_lead() ? "" : phrase("Dashed: not eligible, and drawn for reference."));
    }
    return notes.finish(
        {.title = sweep_title(model, *sweep),
         .subtitle = phrase("The leading options, sized afresh at each value. Steps are whole systems or instances"),
         .body = body});
}

} // namespace ridgepoint
