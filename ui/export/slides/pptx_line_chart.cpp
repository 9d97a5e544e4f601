// A line chart as PowerPoint's own.
#include "core/base/lookup.h"
#include "core/report/spec/chart_table.h"
#include "ui/export/slides/office_package.h"
#include "ui/export/slides/pptx_chart_parts.h"
#include "ui/theme/theme.h"

#include <cmath>

namespace ridgepoint::ui {

NativeChart line_chart(const PlotChart& body) {
    const Theme& theme = light_theme();
    ChartData data;
    std::string series;
    std::optional<Range> across;
    std::optional<Range> up;
    const auto add = [&](const std::string& label, const std::vector<Point>& points, const std::string& look) {
        for (const Point& point : points) {
            across = across.value_or(Range::exactly(point.x)).including(point.x);
            up = up.value_or(Range::exactly(point.y)).including(point.y);
        }
        const std::string xs = data.add(body.x.label, mapped(points, &Point::x)).second;
        const auto [name, ys] = data.add(label, mapped(points, &Point::y));
        series += data.series(
            name, fmt::format(R"({}<c:xVal>{}</c:xVal><c:yVal>{}</c:yVal><c:smooth val="0"/>)", look, xs, ys));
    };
    const auto as_line = [](const std::string& pen) {
        return "<c:spPr>" + pen + R"(</c:spPr><c:marker><c:symbol val="none"/></c:marker>)";
    };
    for (const PlotLine& line : body.lines) {
        add(name_of(body, line), line.points, as_line(stroke(theme.colour(line.ink), 2.25, line.dashed)));
    }
    if (body.rule && up) {
        add(body.rule->label, {{body.rule->x, up->low}, {body.rule->x, up->high}},
            as_line(stroke(theme.text, 1, true)));
    }
    for (const PlotPoint& point : body.points) {
        if (point.marker == Marker::none) {
            continue;
        }
        if (point.label.empty() || contains(mapped(body.lines, &PlotLine::ink), point.ink)) {
            data.hide_next();
        }
        add(point.label.empty() ? split(point.tooltip, '\n').front() : point.label, {point.at},
            fmt::format(
                R"(<c:spPr>{0}<a:ln><a:noFill/></a:ln></c:spPr><c:marker><c:symbol val="circle"/><c:size val="9"/><c:spPr>{0}</c:spPr></c:marker>)",
                solid_fill(theme.colour(point.ink))));
    }
    const auto style_of = [](const Axis& axis, Range span) {
        return AxisStyle{axis.title(), axis.ticks == Axis::Ticks::money, axis.log,
                         axis.log ? std::pow(10, std::floor(std::log10(span.low))) : 0,
                         axis.log ? std::optional(span.high * 1.25) : std::nullopt};
    };
    return data.finish(
        fmt::format(
            R"(<c:scatterChart><c:scatterStyle val="lineMarker"/><c:varyColors val="0"/>{}<c:axId val="1"/><c:axId val="2"/></c:scatterChart>{}{})",
            series, value_axis(1, style_of(body.x, *across)), value_axis(2, style_of(body.y, *up))),
        "r");
}

} // namespace ridgepoint::ui
