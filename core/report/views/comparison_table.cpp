// The side-by-side table.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/views/metric_cells.h"
#include "core/report/views/tables.h"

namespace ridgepoint {
namespace {

bool has_size(const Metric& metric) {
    return metric.quantitative() && metric.notation != Notation::year && metric.id != "process_nm";
}

bool is_partial(const Figure& figure) {
    return !figure.text.empty() && figure.range.width() > 0;
}

void mark_best(const Metric& metric, const std::vector<Figure>& figures, Row& row) {
    std::vector<std::size_t> rivals;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        // An owned price is of another kind than the rents beside it, so it does not compete with them.
        if (figures[index].known() && figures[index].comparable && !figures[index].owned && figures[index].eligible) {
            rivals.push_back(index);
        }
    }
    if (metric.better == Better::neither || rivals.size() < 2) {
        return;
    }
    const auto [least, most] = std::ranges::minmax(rivals, {}, [&](std::size_t index) { return figures[index].value; });
    // Values that print alike tie: 989.4 and 989.5 TFLOPS are one rate, rounded twice.
    const auto shown = [&](std::size_t index) { return format_value(metric, figures[index].value); };
    if (shown(least) != shown(most)) {
        for (const std::size_t index : rivals) {
            row.cells[index].best = shown(index) == shown(metric.better == Better::higher ? most : least);
        }
    }
}

/// The largest value, unless that would flatten all the others.
double scale_for(std::vector<double> values) {
    constexpr double outlying = 4;
    std::ranges::sort(values, std::greater());
    if (values.size() > 2 && values[1] > 0 && values[0] > outlying * values[1]) {
        return values[1] * 1.3;
    }
    return values.empty() ? 0 : values[0];
}

void add_bars(const std::vector<Figure>& figures, Row& row) {
    const auto reach = [](const Figure& figure) { return is_partial(figure) ? figure.range.high : figure.value; };
    std::vector<double> reaches;
    for (const Figure& figure : figures) {
        if (figure.known() && figure.comparable) {
            reaches.push_back(reach(figure));
        }
    }
    const double longest = scale_for(reaches);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        if (const Figure& figure = figures[index]; figure.known() && figure.comparable && longest > 0) {
            row.cells[index].bar = Range{figure.value, reach(figure)}.scaled(1 / longest);
        }
    }
}

void add_ratios(const std::vector<Figure>& figures, std::size_t baseline, Row& row) {
    const Figure& base = figures[baseline];
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        const bool alike = figure.comparable && base.comparable && figure.owned == base.owned;
        if (index != baseline && figure.known() && base.known() && base.value > 0 && alike && figure.text.empty() &&
            base.text.empty()) {
            std::string& detail = row.cells[index].detail;
            detail.insert(0, format_ratio(figure.value / base.value) + (detail.empty() ? "" : " "));
        }
    }
}

Row metric_row(const StudyResults& results, const Metric& metric) {
    const MetricContext context = results.context();
    Row row{.label = context.label(metric), .unit = context.unit(metric), .help = metric.tooltip()};
    std::vector<Figure> figures;
    std::optional<std::size_t> baseline;
    for (const Chip* chip : results.shortlist) {
        baseline = chip->id == results.study.baseline ? figures.size() : baseline;
        figures.push_back(context.measure(metric, *chip));
        row.cells.push_back(cited_cell(context, metric, *chip));
    }
    mark_best(metric, figures, row);
    if (metric.id == "fleet_chips") {
        for (std::size_t index = 0; index < figures.size(); ++index) {
            if (const Option* option = context.option_of(*results.shortlist[index]); option && option->eligible()) {
                row.cells[index].detail = in_sentence(label_of(option->way));
            }
        }
    }
    if (has_size(metric)) {
        add_bars(figures, row);
        if (baseline && !metric.rating) {
            add_ratios(figures, *baseline, row);
        }
    }
    return row;
}

bool worth_showing(const Row& row, bool differences_only) {
    const std::string& first = row.cells.front().text;
    const bool all_alike = std::ranges::all_of(row.cells, [&](const Cell& cell) { return cell.text == first; });
    // A figure of another kind of work is unknown for each chip that can do this one.
    const auto is_unknown = [](const Cell& cell) { return cell.text == unknown_mark; };
    if (std::ranges::any_of(row.cells, is_unknown) && std::ranges::all_of(row.cells, [&](const Cell& cell) {
            return is_unknown(cell) || cell.text == phrase("Cannot");
        })) {
        return false;
    }
    return !all_alike || !differences_only;
}

} // namespace

TableSpec comparison_table(const StudyResults& results) {
    TableSpec table{.corner = phrase("Metric")};
    if (results.shortlist.empty()) {
        return table;
    }
    table.columns = mapped(results.shortlist, [&](const Chip* chip) { return chip_column(results, *chip); });
    std::string group;
    for (const Metric& metric : results.reference->metrics) {
        if (!metric.in_comparison) {
            continue;
        }
        if (Row row = metric_row(results, metric); worth_showing(row, results.study.differences_only)) {
            if (keep_if_new(group, metric.group)) {
                table.rows.push_back({.label = group});
            }
            table.rows.push_back(std::move(row));
        }
    }
    table.note = legend_of(table, results.catalog().chip(results.study.baseline));
    return table;
}

TableSpec summary_table(const StudyResults& results) {
    TableSpec table{.corner = phrase("Chip")};
    for (const Scorecard& card : results.scores) {
        table.rows.push_back({.label = card.chip->short_name, .ink = Ink::chip(*results.colour_of(*card.chip))});
    }
    for (const char* id : {"class", "compute", "memory_gb", "memory_bandwidth_gbs", "tdp_w", "price_per_hour"}) {
        const Metric& metric = results.context().metric(id);
        const Row across = metric_row(results, metric);
        table.columns.push_back({.title = across.label, .subtitle = across.unit, .words = !metric.quantitative()});
        for (std::size_t place = 0; place < table.rows.size(); ++place) {
            const Chip& chip = *results.scores[place].chip;
            const Cell& full = *first_where(across.cells, [&](const Cell& cell) { return cell.ref.chip == chip.id; });
            table.rows[place].cells.emplace_back(figure_cell(results.context(), metric, chip)).best = full.best;
        }
    }
    table.note = legend_of(table);
    return table;
}

std::string comparison_headline(const TableSpec& comparison) {
    if (comparison.columns.size() < 2) {
        return phrase("Shortlist two or more chips to compare them");
    }
    std::vector<int> wins(comparison.columns.size());
    int contested = 0;
    for (const Row& row : comparison.rows) {
        contested += std::ranges::any_of(row.cells, &Cell::best) ? 1 : 0;
        for (std::size_t index = 0; index < row.cells.size(); ++index) {
            wins[index] += row.cells[index].best ? 1 : 0;
        }
    }
    if (contested == 0) {
        return phrase("No comparable figure separates these chips");
    }
    const int most = std::ranges::max(wins);
    Strings leaders;
    for (std::size_t index = 0; index < wins.size(); ++index) {
        if (wins[index] == most) {
            leaders.push_back(comparison.columns[index].title);
        }
    }
    return say("{} {} best or joint best on {} of {} ranked figures", listed(leaders, "and", 3),
               leaders.size() == 1 ? phrase("is") : phrase("are each"), most, contested);
}

std::string basis_line(const StudyResults& results) {
    const Basis& basis = results.study.basis;
    const Procurement& procurement = results.study.procurement;
    std::string prices = phrase("hourly prices are the cost of owning");
    if (procurement.rents()) {
        prices = procurement.allows(Way::on_demand) ? phrase("hourly prices are the lowest on-demand rent")
                                                    : phrase("hourly prices are the lowest allowed rent");
        prices += procurement.providers.empty() ? "" : say(" at {}", listed(procurement.providers, "or", 3));
    }
    return say("Dense {} peak rates, per chip; {}. Data as of {}.{}", label_of(basis.precision), prices,
               results.catalog().as_of, results.study.own->empty() ? "" : fmt::format(" {}.", own_legend));
}

} // namespace ridgepoint
