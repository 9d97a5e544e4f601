#include "core/report/spec/chart_table.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

Cell number(double value, const FigureRef& ref = {}) {
    return {.text = format_figure(value), .value = value, .ref = ref};
}

TableSpec tabled(const ChartSpec& /*chart*/, const NoChart& /*body*/) {
    return {};
}

TableSpec tabled(const ChartSpec& chart, const BarChart& body) {
    TableSpec table{.corner = body.axis, .columns = {{phrase("As shown")}}};
    const bool stacked =
        std::ranges::any_of(body.bars, [](const Bar& bar) { return bar.parts.size() > 1; }) || !chart.legend.empty();
    append(table.columns, stacked ? mapped(chart.legend, [](const LegendEntry& entry) { return Column{entry.label}; })
                                  : std::vector<Column>{{phrase("Value")}});
    for (const Bar& bar : body.bars) {
        Row& row = table.rows.emplace_back(Row{.label = bar.label, .cells = {{.text = bar.text, .ref = bar.ref}}});
        for (std::size_t index = 0; index + 1 < table.columns.size(); ++index) {
            const BarPart* part = first_where(
                bar.parts, [&](const BarPart& each) { return !stacked || each.ink == chart.legend[index].ink; });
            row.cells.push_back(part ? number(part->value, bar.ref) : Cell{});
        }
    }
    return table;
}

TableSpec tabled(const ChartSpec& chart, const DotChart& body) {
    TableSpec table{.corner = body.axis,
                    .columns = mapped(chart.legend, [](const LegendEntry& entry) { return Column{entry.label}; })};
    for (const DotChart::Row& row : body.rows) {
        table.rows.push_back(
            {.label = row.label,
             .cells = mapped(chart.legend, [&](const LegendEntry& kind) {
                 const auto* dot = first_where(row.dots, [&](const auto& each) { return each.kind == kind; });
                 return dot ? Cell{.text = dot->text, .value = dot->value, .best = dot->strong, .ref = dot->ref}
                            : Cell{};
             })});
    }
    return table;
}

TableSpec tabled(const ChartSpec& /*chart*/, const RadarChart& body) {
    TableSpec table{.corner = phrase("Per cent of each scale"),
                    .columns = mapped(body.shapes, [](const RadarShape& shape) { return Column{shape.label}; })};
    for (std::size_t spoke = 0; spoke < body.spokes.size(); ++spoke) {
        table.rows.push_back(
            {.label = body.spokes[spoke], .cells = mapped(body.shapes, [spoke](const RadarShape& shape) {
                                              Cell cell = number(100 * shape.values[spoke], shape.ref);
                                              cell.detail = shape.gaps[spoke] ? phrase("at least") : "";
                                              return cell;
                                          })});
    }
    return table;
}

TableSpec tabled(const ChartSpec& /*chart*/, const PlotChart& body) {
    constexpr std::size_t most_rows = 1000;
    TableSpec table{.columns = {{body.x.label}, {body.y.label}}};
    for (const PlotPoint& point : std::span(body.points).first(std::min(most_rows, body.points.size()))) {
        Row& row =
            table.rows.emplace_back(Row{.label = point.label.empty() ? split(point.tooltip, '\n').front() : point.label,
                                        .cells = {number(point.at.x, point.ref), number(point.at.y, point.ref)}});
        row.cells[0].text = body.x.ticks == Axis::Ticks::year ? fmt::format("{:.0f}", point.at.x) : row.cells[0].text;
    }
    table.note = body.points.size() > most_rows ? phrase("The first 1,000 points.") : "";
    return table;
}

TableSpec tabled(const ChartSpec& /*chart*/, const HeatMap& body) {
    TableSpec table{.corner = body.y_label, .columns = mapped(body.columns, [&](const std::string& title) {
                                                return Column{title, lower(body.x_label)};
                                            })};
    for (std::size_t index = 0; index < body.cells.size(); ++index) {
        if (index % body.columns.size() == 0) {
            table.rows.push_back({body.rows[table.rows.size()]});
        }
        const HeatMap::Cell& cell = body.cells[index];
        table.rows.back().cells.push_back(
            {.text = cell.title, .detail = cell.detail, .value = cell.value, .ref = cell.ref});
    }
    return table;
}

TableSpec tabled(const ChartSpec& /*chart*/, const Flowchart& body) {
    const std::array answers{phrase("Not reached"), phrase("No"), phrase("Skipped"), phrase("Yes")};
    return {.corner = phrase("Test"),
            .columns = {word_column(phrase("Answer")), word_column(phrase("If so"))},
            .rows = mapped(body.steps, [&](const Flowchart::Step& step) {
                return Row{.label = step.test,
                           .cells = {{answers.at(static_cast<std::size_t>(step.state))}, {step.outcome}}};
            })};
}

TableSpec tabled(const ChartSpec& /*chart*/, const Pipeline& body) {
    return {.corner = phrase("Step"),
            .columns = {word_column(phrase("Detail"))},
            .rows = mapped(body.steps, [](const Pipeline::Step& step) {
                return Row{.label = step.title, .cells = {{step.detail}}};
            })};
}

TableSpec tabled(const ChartSpec& /*chart*/, const Diagram& body) {
    const std::array kinds{"", phrase("Memory"), phrase("Compute")};
    return {.corner = phrase("Part"),
            .columns = {word_column(phrase("Kind")), word_column(phrase("Detail"))},
            .rows = mapped(body.boxes, [&](const Diagram::Box& box) {
                return Row{.label = box.label, .cells = {{kinds.at(static_cast<std::size_t>(box.kind))}, {box.detail}}};
            })};
}

TableSpec tabled(const ChartSpec& /*chart*/, const Dataflow& body) {
    return {.corner = phrase("Machine"),
            .columns = {word_column(phrase("This step")), word_column(phrase("Sums so far"))},
            .rows = mapped(body.runs, [&](const ToyRun& run) {
                const ToyStep step = body.now(run);
                const Strings rows =
                    mapped(step.sums, [](const auto& row) { return fmt::to_string(fmt::join(row, " ")); });
                return Row{.label = run.name, .cells = {{step.caption}, {joined(rows, " / ")}}};
            })};
}

} // namespace

TableSpec table_of(const ChartSpec& chart) {
    TableSpec table = std::visit([&](const auto& body) { return tabled(chart, body); }, chart.body);
    table.note = trimmed(table.note + " " + chart.note + " " + chart.source_line);
    table.title = chart.title;
    return table;
}

std::string name_of(const PlotChart& chart, const PlotLine& line) {
    const PlotPoint* point =
        first_where(chart.points, [&](const PlotPoint& each) { return each.ink == line.ink && !each.label.empty(); });
    return point ? point->label : "";
}

bool is_line_chart(const PlotChart& chart) {
    return !chart.lines.empty() && std::ranges::none_of(chart.lines, [&](const PlotLine& line) {
        return line.faint || name_of(chart, line).empty();
    });
}

} // namespace ridgepoint
