#include "ui/charts/plot_scale.h"

#include <cmath>

namespace ridgepoint::ui {
namespace {

double along(const Axis& axis, double value) {
    return axis.log ? std::log10(std::max(value, 1e-300)) : value;
}

Range extent(const PlotChart& chart, const Axis& axis, double Point::* coordinate,
             std::optional<Range> PlotPoint::* whisker) {
    std::optional<Range> seen;
    const auto see = [&](double value) {
        seen = seen.value_or(Range::exactly(along(axis, value))).including(along(axis, value));
    };
    for (const PlotPoint& point : chart.points) {
        see(point.at.*coordinate);
        if (const auto& range = point.*whisker) {
            see(range->low);
            see(range->high);
        }
    }
    for (const PlotLine& line : chart.lines) {
        for (const Point& point : line.points) {
            see(point.*coordinate);
        }
    }
    if (chart.rule && &axis == &chart.x) {
        see(chart.rule->x);
    }
    const Range data = seen.value_or(Range{0, 1});
    if (axis.ticks == Axis::Ticks::year) {
        return {data.low - 0.7, data.high + 0.7};
    }
    if (axis.ticks == Axis::Ticks::hour) {
        return {0, data.high * 1.01};
    }
    if (!axis.log) {
        return {0, data.high > 0 ? data.high * 1.1 : 1};
    }
    const double margin = std::max(data.width() * 0.06, 0.06);
    return {data.low - margin, data.high + margin};
}

} // namespace

Viewport whole_view(const PlotChart& chart) {
    Range across = extent(chart, chart.x, &Point::x, &PlotPoint::x_range);
    across.high += chart.labels_at_right ? across.width() * 0.22 : 0;
    return {across, extent(chart, chart.y, &Point::y, &PlotPoint::y_range), std::array{chart.x.log, chart.y.log}};
}

Viewport view_of(const PlotChart& chart, const std::optional<Viewport>& zoom) {
    const Viewport whole = whole_view(chart);
    // The data may have moved a little since the zoom was chosen.
    const auto is_part = [](Range part, Range all) {
        const Range near = all + Range{-0.25, 0.25}.scaled(all.width());
        return near.contains(part.low) && near.contains(part.high) && part.width() * 2 * deepest_zoom > all.width();
    };
    const bool holds = zoom && (!zoom->logarithmic || zoom->logarithmic == whole.logarithmic) &&
                       is_part(zoom->x, whole.x) && is_part(zoom->y, whole.y);
    return holds ? *zoom : whole;
}

Range in_units(const Axis& axis, Range view) {
    return axis.log ? Range{std::pow(10, view.low), std::pow(10, view.high)} : view;
}

QPointF PlotScale::pixel(Point point) const {
    return {plot.left() + plot.width() * (along(chart.x, point.x) - view.x.low) / view.x.width(),
            plot.bottom() - plot.height() * (along(chart.y, point.y) - view.y.low) / view.y.width()};
}

std::optional<QLineF> PlotScale::clipped(Point from, Point to) const {
    const QLineF line(pixel(from), pixel(to));
    Range kept{0, 1};
    const auto keep_between = [&](double start, double change, Range edges) {
        if (change == 0) {
            kept.high = edges.contains(start) ? kept.high : -1;
            return;
        }
        const Range crossing = Range::exactly((edges.low - start) / change).including((edges.high - start) / change);
        kept = {std::max(kept.low, crossing.low), std::min(kept.high, crossing.high)};
    };
    keep_between(line.x1(), line.dx(), {plot.left(), plot.right()});
    keep_between(line.y1(), line.dy(), {plot.top(), plot.bottom()});
    return kept.width() > 0 ? std::optional(QLineF(line.pointAt(kept.low), line.pointAt(kept.high))) : std::nullopt;
}

} // namespace ridgepoint::ui
