// Charts of the scores: totals, contributions and the radar.
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/charts.h"
#include "core/report/views/tables.h"
#include "core/report/wording/recommendation.h"

namespace ridgepoint {
namespace {

bool has_scores(const StudyResults& results) {
    return !results.scores.empty() && !results.scores.front().contributions.empty();
}

ChartSpec no_scores(const StudyResults& results) {
    return empty_chart(phrase("No scores yet"), score_recommendation(results).summary);
}

Bar score_bar(const Scorecard& card) {
    const Strings gaps = card.gaps();
    Bar bar{.label = card.chip->short_name,
            .text = format_score(card.score),
            .tooltip = say("{}\nScore: {} out of 100", card.chip->name(), format_score(card.score)),
            .muted = !card.eligibility.eligible(),
            .ref = {FigureRef::Kind::score, card.chip->id}};
    if (card.score.width() >= 0.5) {
        bar.whisker = card.score;
    }
    if (!gaps.empty()) {
        bar.text += " ⚠";
        bar.tooltip += "\n" + say("Incomplete: {}", listed(gaps));
    }
    if (bar.muted) {
        bar.text += " " + (card.eligibility.verdict == Admission::out ? phrase("not eligible")
                                                                      : lower(label_of(card.eligibility.verdict)));
        bar.tooltip += "\n" + standing_sentence(card);
    }
    return bar;
}

ChartSpec with_score_notes(const StudyResults& results, ChartSpec chart, std::string_view on_gaps) {
    ChartNotes notes(results);
    for (const Scorecard& card : results.scores) {
        if (!card.gaps().empty()) {
            notes.remark(std::string(on_gaps));
        }
        for (const Contribution& part : card.contributions) {
            for (const Scale& scale : part.criterion->scales) {
                notes.measure(results.context().metric(scale.metric), *card.chip);
            }
        }
    }
    return notes.finish(std::move(chart));
}

std::string lead_title(const StudyResults& results) {
    const ScoreLead& lead = results.score_lead;
    if (!lead.leader) {
        return phrase("No chip qualifies to lead");
    }
    if (!lead.runner_up) {
        return say("{} alone qualifies", lead.leader->short_name);
    }
    const auto score_of = [&](const Chip* chip) {
        return first_where(results.scores, [chip](const Scorecard& card) { return card.chip == chip; })->score.low;
    };
    if (lead.too_close) {
        return say("{}'s lead is within the uncertainty", lead.leader->short_name);
    }
    return say("{} leads {} by {:.0f} to {:.0f}", lead.leader->short_name, lead.runner_up->short_name,
               score_of(lead.leader), score_of(lead.runner_up));
}

} // namespace

ChartSpec score_chart(const StudyResults& results) {
    if (!has_scores(results)) {
        return no_scores(results);
    }
    BarChart body{.axis = phrase("Score (out of 100)")};
    for (const Scorecard& card : results.scores) {
        body.bars.emplace_back(score_bar(card)).parts = {{card.score.low, ink_of(results, *card.chip)}};
    }
    return with_score_notes(
        results,
        {.title = lead_title(results), .subtitle = phrase("Weighted score on this study's priorities"), .body = body},
        phrase("⚠ Some figures are missing or not comparable; the whisker shows how high the score could be."));
}

ChartSpec contributions_chart(const StudyResults& results) {
    if (!has_scores(results)) {
        return no_scores(results);
    }
    HeatMap body{.y_label = phrase("Points"),
                 .columns = mapped(results.scores, [](const Scorecard& card) { return card.chip->short_name; }),
                 .rows = {phrase("Score, of 100")}};
    for (const Scorecard& card : results.scores) {
        body.cells.push_back({.ink = {Ink::Kind::empty},
                              .title = (card.chip == results.score_lead.leader ? "★ " : "") + format_score(card.score),
                              .ref = {FigureRef::Kind::score, card.chip->id},
                              .value = card.score.low});
    }
    const Scorecard& top = results.scores.front();
    for (std::size_t index = 0; index < top.contributions.size(); ++index) {
        body.rows.push_back(
            say("{}, of {:.1f}", top.contributions[index].criterion->label, top.contributions[index].available));
        for (const Scorecard& card : results.scores) {
            const Contribution& part = card.contributions[index];
            const double share = part.points.low / part.available;
            body.cells.push_back({.ink = {Ink::Kind::accent},
                                  .title = format_points(part),
                                  .ref = {FigureRef::Kind::criterion, card.chip->id, part.criterion->id},
                                  .value = part.points.low,
                                  .strength = 0.03 + 0.6 * share * share});
        }
    }
    const Contribution largest =
        std::ranges::max(top.contributions, {}, [](const Contribution& part) { return part.points.low; });
    return with_score_notes(
        results,
        {.title = say("{} earns the most from {}", top.chip->short_name, lower(largest.criterion->label)),
         .subtitle = phrase("Points from each criterion. A stronger colour is a larger share of those available"),
         .body = body},
        phrase("⚠ A figure is missing or not comparable, so the points are a range."));
}

ChartSpec radar_chart(const StudyResults& results) {
    if (!has_scores(results) || results.scores.front().contributions.size() < 3) {
        return empty_chart(phrase("No radar yet"),
                           phrase("A radar needs a shortlist, and at least three criteria with weight."));
    }
    RadarChart body{.spokes = mapped(results.scores.front().contributions,
                                     [](const Contribution& part) { return part.criterion->label; })};
    ChartSpec chart{.subtitle = phrase(
                        "Where each chip stands on each criterion's scale, before weighting; further out is better")};
    for (const Scorecard& card : results.scores) {
        const Ink ink = ink_of(results, *card.chip);
        const Marker marker = marker_at(static_cast<std::size_t>(ink.index));
        body.shapes.push_back(
            {ink,
             marker,
             mapped(card.contributions, [](const Contribution& part) { return part.points.low / part.available; }),
             mapped(card.contributions, [](const Contribution& part) { return part.gap; }),
             card.chip->short_name,
             {FigureRef::Kind::score, card.chip->id}});
        chart.legend.push_back({card.chip->short_name, ink, marker});
    }
    std::size_t tops = 0;
    for (std::size_t spoke = 0; spoke < body.spokes.size(); ++spoke) {
        const auto beats_first = [&](const RadarShape& shape) {
            return shape.values[spoke] > body.shapes.front().values[spoke] + 1e-9;
        };
        tops += std::ranges::any_of(body.shapes, beats_first) ? 0 : 1;
    }
    chart.title = say("{} is unbeaten on {} of {} criteria", body.shapes.front().label, tops, body.spokes.size());
    chart.body = body;
    return with_score_notes(results, chart,
                            phrase("A hollow marker is a floor: a figure is missing or not comparable."));
}

} // namespace ridgepoint
