// The table of scores and their parts.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/views/metric_cells.h"
#include "core/report/views/tables.h"

namespace ridgepoint {
namespace {

Row total_row(const StudyResults& results) {
    const auto cell_of = [&](const Scorecard& card) {
        return Cell{.text = format_score(card.score),
                    .detail = card.eligibility.eligible() ? "" : lower(label_of(card.eligibility.verdict)),
                    .value = card.score.low,
                    .bar = card.score.scaled(0.01),
                    .best = card.chip == results.score_lead.leader,
                    .muted = !card.eligibility.eligible(),
                    .ref = {FigureRef::Kind::score, card.chip->id}};
    };
    return {.label = phrase("Score"),
            .unit = phrase("of 100"),
            .help = phrase("The sum of the points below."),
            .strong = true,
            .cells = mapped(results.scores, cell_of)};
}

Row criterion_row(const StudyResults& results, std::size_t index) {
    const Contribution& any = results.scores.front().contributions[index];
    const auto cell_of = [&](const Scorecard& card) {
        const Contribution& part = card.contributions[index];
        return Cell{.text = format_points(part),
                    .value = part.points.low,
                    .bar = part.points.scaled(1 / part.available),
                    .ref = {FigureRef::Kind::criterion, card.chip->id, part.criterion->id}};
    };
    return {.label = any.criterion->label,
            .unit = say("of {:.1f}", any.available),
            .help = any.criterion->help,
            .cells = mapped(results.scores, cell_of)};
}

} // namespace

std::string format_points(const Contribution& part) {
    return part.gap ? "⚠ " + format_score(part.points) : fmt::format("{:.1f}", part.points.low);
}

TableSpec score_table(const StudyResults& results) {
    TableSpec table{.corner = phrase("Criterion")};
    if (results.scores.empty()) {
        return table;
    }
    table.columns = mapped(results.scores, [&](const Scorecard& card) { return chip_column(results, *card.chip); });
    table.rows.push_back(total_row(results));
    for (std::size_t index = 0; index < results.scores.front().contributions.size(); ++index) {
        table.rows.push_back(criterion_row(results, index));
    }
    table.note = phrase("★ leader  ·  ⚠ a figure is missing or not comparable, so the points are a range  ·  chips "
                        "rank by the low end");
    return table;
}

} // namespace ridgepoint
