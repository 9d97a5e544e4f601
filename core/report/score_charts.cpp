// Charts of the scores: totals, contributions and the radar.
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/report/chart_notes.h"
#include "core/report/charts.h"

namespace ridgepoint {
namespace {

bool has_scores(const Findings& findings) {
    return !findings.ranking.empty() && !findings.ranking.front().contributions.empty();
}

ChartSpec no_scores(const Findings& findings) {
    return empty_chart(phrase("No scores yet"), findings.recommendation.summary);
}

Bar score_bar(const Scorecard& card) {
    const Strings gaps = card.gaps();
    Bar bar{.label = card.chip->short_name,
            .text = format_score(card.score),
            .tooltip = say("{}\nScore: {} out of 100", card.chip->name(), format_score(card.score)),
            .muted = !card.standing.may_lead(),
            .ref = {FigureRef::Kind::score, card.chip->id}};
    if (card.score.width() >= 0.5) {
        bar.whisker = card.score;
    }
    if (!gaps.empty()) {
        bar.text += " ⚠";
        bar.tooltip += "\n" + say("Incomplete: {}", listed(gaps));
    }
    if (bar.muted) {
        bar.text += " " + (card.standing.verdict == Verdict::out ? phrase("may not lead")
                                                                 : lower(label_of(card.standing.verdict)));
        bar.tooltip += "\n" + standing_sentence(card);
    }
    return bar;
}

ChartSpec with_score_notes(const Findings& findings, ChartSpec chart, std::string_view on_gaps) {
    ChartNotes notes(findings);
    for (const Scorecard& card : findings.ranking) {
        if (!card.gaps().empty()) {
            notes.remark(std::string(on_gaps));
        }
        for (const Contribution& part : card.contributions) {
            for (const Scale& scale : part.criterion->scales) {
                notes.measure(findings.context().metric(scale.metric), *card.chip);
            }
        }
    }
    return notes.finish(std::move(chart));
}

constexpr Phrase whisker_note =
    Phrase("⚠ Some figures are missing or not comparable; the whisker shows how high the score could be.");

std::string lead_title(const Findings& findings) {
    const Recommendation& recommendation = findings.recommendation;
    if (!recommendation.leader) {
        return phrase("No chip qualifies to lead");
    }
    if (!recommendation.runner_up) {
        return recommendation.leader->short_name + phrase(" alone qualifies");
    }
    const auto score_of = [&](const Chip* chip) {
        return first_where(findings.ranking, [chip](const Scorecard& card) { return card.chip == chip; })->score.low;
    };
    const double margin = std::round(score_of(recommendation.leader)) - std::round(score_of(recommendation.runner_up));
    if (recommendation.too_close) {
        return say("{}'s lead is within the uncertainty", recommendation.leader->short_name);
    }
    return say("{} leads by {}", recommendation.leader->short_name, counted(margin, "point"));
}

} // namespace

ChartSpec score_chart(const Findings& findings) {
    if (!has_scores(findings)) {
        return no_scores(findings);
    }
    BarChart body{.axis = phrase("Score (out of 100)")};
    for (const Scorecard& card : findings.ranking) {
        body.bars.emplace_back(score_bar(card)).parts = {{card.score.low, ink_of(findings, *card.chip)}};
    }
    return with_score_notes(
        findings,
        {.title = lead_title(findings), .subtitle = phrase("Weighted score on this study's priorities"), .body = body},
        whisker_note);
}

ChartSpec contributions_chart(const Findings& findings) {
    if (!has_scores(findings)) {
        return no_scores(findings);
    }
    const auto ink_of_part = [&](const Contribution& part) {
        return Ink::series(static_cast<std::size_t>(part.criterion - findings.knowledge->scoring.criteria.data()));
    };
    BarChart body{.axis = phrase("Points (out of 100)")};
    for (const Scorecard& card : findings.ranking) {
        Bar& bar = body.bars.emplace_back(score_bar(card));
        for (const Contribution& part : card.contributions) {
            bar.parts.push_back({part.points.low, ink_of_part(part), fmt::format("{:.0f}", part.points.low)});
            bar.tooltip += fmt::format("\n{}: {}", part.criterion->label, format_score(part.points));
        }
    }
    const Scorecard& top = findings.ranking.front();
    const Contribution largest =
        std::ranges::max(top.contributions, {}, [](const Contribution& part) { return part.points.low; });
    const ChartSpec chart{
        .title = say("{} earns the most from {}", top.chip->short_name, lower(largest.criterion->label)),
        .subtitle = phrase("Points from each criterion, stacked in the legend's order"),
        .legend =
            mapped(top.contributions,
                   [&](const Contribution& part) { return LegendEntry{part.criterion->label, ink_of_part(part)}; }),
        .body = body};
    return with_score_notes(findings, chart, whisker_note);
}

ChartSpec radar_chart(const Findings& findings) {
    if (!has_scores(findings) || findings.ranking.front().contributions.size() < 3) {
        return empty_chart(phrase("No radar yet"),
                           phrase("A radar needs a shortlist, and at least three criteria with weight."));
    }
    RadarChart body{.spokes = mapped(findings.ranking.front().contributions,
                                     [](const Contribution& part) { return part.criterion->label; })};
    ChartSpec chart{.subtitle = phrase(
                        "Where each chip stands on each criterion's scale, before weighting; further out is better")};
    for (const Scorecard& card : findings.ranking) {
        const Ink ink = ink_of(findings, *card.chip);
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
    return with_score_notes(findings, chart,
                            phrase("A hollow marker is a floor: a figure is missing or not comparable."));
}

} // namespace ridgepoint
