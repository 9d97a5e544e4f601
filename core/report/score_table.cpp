// The table of scores and their parts.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/tables.h"

namespace ridgepoint {
namespace {

Row total_row(const Findings& findings) {
    const auto cell_of = [&](const Scorecard& card) {
        return Cell{.text = format_score(card.score),
                    .detail = card.standing.may_lead() ? "" : lower(label_of(card.standing.verdict)),
                    .value = card.score.low,
                    .bar = card.score.scaled(0.01),
                    .best = card.chip == findings.recommendation.leader,
                    .muted = !card.standing.may_lead(),
                    .ref = {FigureRef::Kind::score, card.chip->id}};
    };
    return {.label = phrase("Score"),
            .unit = phrase("of 100"),
            .help = phrase("The sum of the points below."),
            .strong = true,
            .cells = mapped(findings.ranking, cell_of)};
}

Row criterion_row(const Findings& findings, std::size_t index) {
    const Contribution& any = findings.ranking.front().contributions[index];
    const auto cell_of = [&](const Scorecard& card) {
        const Contribution& part = card.contributions[index];
        return Cell{.text = part.gap ? "⚠ " + format_score(part.points) : fmt::format("{:.1f}", part.points.low),
                    .value = part.points.low,
                    .bar = part.points.scaled(1 / part.available),
                    .ref = {FigureRef::Kind::criterion, card.chip->id, part.criterion->id}};
    };
    return {.label = any.criterion->label,
            .unit = say("of {:.1f}", any.available),
            .help = any.criterion->help,
            .cells = mapped(findings.ranking, cell_of)};
}

} // namespace

TableSpec score_table(const Findings& findings) {
    TableSpec table{.corner = phrase("Criterion")};
    if (findings.ranking.empty()) {
        return table;
    }
    table.columns = mapped(findings.ranking, [&](const Scorecard& card) { return chip_column(findings, *card.chip); });
    table.rows.push_back(total_row(findings));
    for (std::size_t index = 0; index < findings.ranking.front().contributions.size(); ++index) {
        table.rows.push_back(criterion_row(findings, index));
    }
    table.note = phrase("★ leader  ·  ⚠ a figure is missing or not comparable, so the points are a range  ·  chips "
                        "rank by the low end");
    return table;
}

} // namespace ridgepoint
