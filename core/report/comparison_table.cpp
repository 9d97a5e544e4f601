// The side-by-side table.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/tables.h"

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
        if (figures[index].known() && figures[index].comparable && !figures[index].owned) {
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

void add_bars(const std::vector<Figure>& figures, Row& row) {
    const auto reach = [](const Figure& figure) { return is_partial(figure) ? figure.range.high : figure.value; };
    double longest = 0;
    for (const Figure& figure : figures) {
        longest = figure.known() && figure.comparable ? std::max(longest, reach(figure)) : longest;
    }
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

Row metric_row(const Findings& findings, const Metric& metric) {
    const Context context = findings.context();
    Row row{.label = context.label(metric), .unit = context.unit(metric), .help = metric.tooltip()};
    std::vector<Figure> figures;
    std::optional<std::size_t> baseline;
    for (const Chip* chip : findings.shortlist) {
        baseline = chip->id == findings.study.baseline ? figures.size() : baseline;
        figures.push_back(context.measure(metric, *chip));
        row.cells.push_back(cited_cell(context, metric, *chip));
    }
    mark_best(metric, figures, row);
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
    return !all_alike || (!differences_only && first != unknown_mark);
}

bool rests_on_own(const Context& context, const Metric& metric, const Chip& chip) {
    Explanation why;
    if (chip.own) {
        context.measure(metric, chip, &why);
    }
    return std::ranges::any_of(why.inputs, is_own_source, &Evidence::source);
}

} // namespace

std::string legend_of(const TableSpec& table, const Chip* baseline) {
    Strings parts{phrase("★ best"), say("{} estimate", estimate_mark), say("{} unknown, not zero", unknown_mark)};
    if (std::ranges::none_of(table.rows, [](const Row& row) { return std::ranges::any_of(row.cells, &Cell::best); })) {
        parts.erase(parts.begin());
    }
    for (const Row& row : table.rows) {
        for (const Cell& cell : row.cells) {
            if (cell.text.ends_with(incomparable_mark)) {
                add_once(parts, say("{} SRAM or a whole wafer: not comparable per chip", incomparable_mark));
            }
            if (cell.detail.ends_with(phrase("owned"))) {
                add_once(parts, phrase("owned: no rent on record"));
            }
        }
    }
    if (baseline) {
        parts.push_back(phrase("× times ") + baseline->short_name);
    }
    return joined(parts, "  ·  ");
}

Cell figure_cell(const Context& context, const Metric& metric, const Chip& chip) {
    const Figure figure = context.measure(metric, chip);
    Cell cell{.text = format_cell(metric, figure),
              .muted = !figure.known(),
              .ref = {FigureRef::Kind::metric, chip.id, metric.id}};
    if (figure.known() && figure.text.empty()) {
        cell.value = figure.value;
    }
    if (figure.origin == Origin::user || (figure.known() && rests_on_own(context, metric, chip))) {
        cell.detail = phrase("yours");
    }
    if (figure.owned) {
        cell.detail += cell.detail.empty() ? phrase("owned") : phrase(", owned");
    }
    return cell;
}

Cell cited_cell(const Context& context, const Metric& metric, const Chip& chip) {
    Cell cell = figure_cell(context, metric, chip);
    Explanation why;
    const Figure figure = context.measure(metric, chip, &why);
    if (why.inputs.size() == 1 && figure.known() && figure.origin != Origin::derived) {
        cell.source = why.inputs.front().source;
    }
    return cell;
}

Column chip_column(const Findings& findings, const Chip& chip) {
    const std::string status = findings.catalog().status_of(chip);
    return {.title = chip.short_name,
            .subtitle = status.empty() ? findings.catalog().class_of(chip).label : status,
            .ink = Ink::chip(*findings.colour_of(chip))};
}

TableSpec comparison_table(const Findings& findings) {
    TableSpec table{.corner = phrase("Metric")};
    if (findings.shortlist.empty()) {
        return table;
    }
    table.columns = mapped(findings.shortlist, [&](const Chip* chip) { return chip_column(findings, *chip); });
    std::string group;
    for (const Metric& metric : findings.knowledge->metrics) {
        if (!metric.in_comparison) {
            continue;
        }
        if (Row row = metric_row(findings, metric); worth_showing(row, findings.study.differences_only)) {
            if (std::exchange(group, metric.group) != metric.group) {
                table.rows.push_back({.label = group});
            }
            table.rows.push_back(std::move(row));
        }
    }
    table.note = legend_of(table, findings.catalog().chip(findings.study.baseline));
    return table;
}

TableSpec summary_table(const Findings& findings) {
    TableSpec table{.corner = phrase("Chip")};
    for (const Scorecard& card : findings.ranking) {
        table.rows.push_back({.label = card.chip->short_name, .ink = Ink::chip(*findings.colour_of(*card.chip))});
    }
    for (const char* id : {"class", "compute", "memory_gb", "memory_bandwidth_gbs", "tdp_w", "price_per_hour"}) {
        const Metric& metric = findings.context().metric(id);
        const Row across = metric_row(findings, metric);
        table.columns.push_back({.title = across.label, .subtitle = across.unit, .words = !metric.quantitative()});
        for (std::size_t place = 0; place < table.rows.size(); ++place) {
            const Chip& chip = *findings.ranking[place].chip;
            const Cell& full = *first_where(across.cells, [&](const Cell& cell) { return cell.ref.chip == chip.id; });
            table.rows[place].cells.emplace_back(figure_cell(findings.context(), metric, chip)).best = full.best;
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

std::string basis_line(const Findings& findings) {
    const Basis& basis = findings.study.basis;
    std::string prices = phrase("prices are the hourly cost of owning");
    if (basis.prices.basis == PriceBasis::rent) {
        prices = phrase("prices are the lowest on-demand rent");
        prices += basis.prices.providers.empty() ? "" : phrase(" at ") + listed(basis.prices.providers, "or", 3);
    }
    return say("Dense {} peak rates, per chip; {}. Data as of {}.{}", label_of(basis.precision), prices,
               findings.catalog().as_of, findings.study.own->empty() ? "" : fmt::format(" {}.", own_legend));
}

} // namespace ridgepoint
