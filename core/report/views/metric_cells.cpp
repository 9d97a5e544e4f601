#include "core/report/views/metric_cells.h"

#include "core/base/lookup.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

bool rests_on_own(const MetricContext& context, const Metric& metric, const Chip& chip) {
    Explanation why;
    if (chip.own) {
        context.measure(metric, chip, &why);
    }
    return std::ranges::any_of(why.inputs, is_own_source, &Citation::source);
}

} // namespace

std::string legend_of(const TableSpec& table, const Chip* baseline) {
    Strings parts{phrase("★ best"), say("{} estimate", estimate_mark), say("{} unknown, not zero", unknown_mark)};
    if (std::ranges::none_of(table.rows, [](const Row& row) { return std::ranges::any_of(row.cells, &Cell::best); })) {
        parts.erase(parts.begin());
    }
    for (const Row& row : table.rows) {
        for (const Cell& cell : row.cells) {
            if (cell.incomparable) {
                add_once(parts, say("{} SRAM or a whole wafer: not comparable per chip", incomparable_mark));
            }
            if (cell.bar && cell.bar->high > 1.001) {
                add_once(parts, phrase("a broken bar is off the scale"));
            }
            if (cell.owned) {
                add_once(parts, phrase("owned: no on-demand rent on these terms"));
            }
        }
    }
    if (baseline) {
        parts.push_back(say("× times {}", baseline->short_name));
    }
    return joined(parts, "  ·  ");
}

Cell figure_cell(const MetricContext& context, const Metric& metric, const Chip& chip) {
    const Figure figure = context.measure(metric, chip);
    Cell cell{.text = format_cell(metric, figure),
              .muted = !figure.known(),
              .ref = {FigureRef::Kind::metric, chip.id, metric.id},
              .owned = figure.owned};
    if (figure.known() && figure.text.empty()) {
        cell.value = figure.value;
        cell.estimate = figure.origin == Origin::estimated;
        cell.incomparable = !figure.comparable;
    }
    if (figure.origin == Origin::user || (figure.known() && rests_on_own(context, metric, chip))) {
        cell.detail = phrase("yours");
    }
    if (!figure.eligible) {
        cell.detail = phrase("not eligible");
    }
    if (figure.owned) {
        cell.detail += cell.detail.empty() ? phrase("owned") : phrase(", owned");
    }
    if (metric.id == "training_days" && cell.value && *cell.value < 2) {
        cell.detail += fmt::format("{}({})", cell.detail.empty() ? "" : " ", duration_of(*cell.value * unit::day));
    }
    return cell;
}

Cell cited_cell(const MetricContext& context, const Metric& metric, const Chip& chip) {
    Cell cell = figure_cell(context, metric, chip);
    Explanation why;
    const Figure figure = context.measure(metric, chip, &why);
    if (why.inputs.size() == 1 && figure.known() && figure.origin != Origin::derived) {
        cell.source = why.inputs.front().source;
    }
    return cell;
}

Column chip_column(const StudyResults& results, const Chip& chip) {
    const std::string status = results.catalog().status_of(chip);
    return {.title = chip.short_name,
            .subtitle = status.empty() ? results.catalog().class_of(chip).label : status,
            .ink = Ink::chip(*results.colour_of(chip))};
}

} // namespace ridgepoint
