// The ranked fleets.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/fleet_views.h"
#include "core/report/tables.h"

namespace ridgepoint {
namespace {

using Tier = RankedFleet::Tier;
constexpr std::size_t alternatives_shown = 5;

std::vector<const Metric*> columns_for(const Context& context) {
    const std::map<WorkKind, Strings> by_kind{
        {WorkKind::serving, {"serving_rate", "user_speed", "ttft_ms"}},
        {WorkKind::training, {"training_days", "chip_hours", "training_rate"}},
        {WorkKind::vision, {"vision_rate", "vision_latency_ms", "inference_energy_mj"}}};
    std::vector metrics{&context.metric("fleet_chips"), &cost_metric(context)};
    append(metrics, mapped(by_kind.at(context.fleets->workload.kind),
                           [&](const std::string& id) { return &context.metric(id); }));
    return metrics;
}

Cell ranged_cell(const Context& context, const Metric& metric, const Chip& chip, bool with_range) {
    Cell cell = figure_cell(context, metric, chip);
    const Figure figure = context.measure(metric, chip);
    cell.text = replaced(cell.text, estimate_mark, "");
    if (with_range && figure.known() && !figure.owned && figure.range.width() > 0) {
        cell.detail =
            format_value(metric, figure.range.low) + "–" + replaced(format_value(metric, figure.range.high), "$", "");
    }
    return cell;
}

Row fleet_row(const Findings& findings, const RankedFleet& entry) {
    const Context context = findings.context();
    const Fleet& fleet = *entry.fleet;
    const Chip& chip = *fleet.chip;
    const FigureRef ref{FigureRef::Kind::metric, chip.id, "fleet_chips"};
    Row row{.label = chip.short_name,
            .unit = lower(label_of(fleet.certainty.backing)),
            .help = chip.name(),
            .ref = {FigureRef::Kind::chip, chip.id}};
    if (const auto colour = findings.colour_of(chip)) {
        row.ink = Ink::chip(*colour);
    }
    for (const Metric* metric : columns_for(context)) {
        row.cells.push_back(ranged_cell(context, *metric, chip, row.cells.size() < 2));
    }
    row.cells[1].best = &chip == findings.choice.leader;
    if (context.fleets->workload.kind != WorkKind::vision) {
        row.cells.push_back({.text = capitalised(fleet.limit), .ref = ref});
    }
    return row;
}

TableSpec table_of(const Findings& findings, const std::vector<RankedFleet>& ranking) {
    const Context context = findings.context();
    TableSpec table{.corner = phrase("Chip"), .columns = mapped(columns_for(context), [&](const Metric* metric) {
                                                  return Column{.title = context.label(*metric),
                                                                .subtitle = context.unit(*metric),
                                                                .help = metric->tooltip()};
                                              })};
    table.columns[1].width = 1.2;
    if (context.fleets->workload.kind != WorkKind::vision) {
        table.columns.push_back({.title = phrase("Limited by"), .words = true, .width = 1.4});
    }
    const std::array headings{"", phrase("Owned price only"), phrase("No price"), phrase("May not lead")};
    Tier tier = Tier::priced;
    for (const RankedFleet& entry : ranking) {
        if (!entry.fleet->sized()) {
            continue;
        }
        if (std::exchange(tier, entry.tier) != entry.tier) {
            table.rows.push_back({.label = headings.at(static_cast<std::size_t>(tier))});
        }
        table.rows.push_back(fleet_row(findings, entry));
    }
    return table;
}

} // namespace

TableSpec fleet_table(const Findings& findings, const std::vector<RankedFleet>& ranking) {
    TableSpec table = table_of(findings, ranking);
    table.note = phrase(
        "Estimates unless marked measured, with 80% ranges beneath. ★ the cheapest validated fleet. Output per chip is "
        "with the chip as full as the targets allow; a user's speed and wait are at the stated traffic.");
    return table;
}

TableSpec alternatives_table(const Findings& findings) {
    Chips others = mapped(findings.catalog().chips, [](const Chip& chip) { return &chip; });
    std::erase_if(others, [&](const Chip* chip) { return findings.study.has_chip(chip->id); });
    auto ranking = rank_fleets(findings.context(), findings.study.priorities.requirements, others);
    const auto able = std::ranges::count_if(ranking, [](const RankedFleet& entry) { return entry.fleet->sized(); });
    std::erase_if(ranking, [](const RankedFleet& entry) { return entry.tier > Tier::owned_only; });
    ranking.resize(std::min(ranking.size(), alternatives_shown));
    TableSpec table = table_of(findings, ranking);
    table.corner = phrase("Not shortlisted");
    table.note = say("Of the catalog's other {} chips, {} can do this work. These are the cheapest that may lead.",
                     others.size(), able);
    return table;
}

} // namespace ridgepoint
