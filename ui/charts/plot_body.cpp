// Scatters, rooflines and time lines, drawn by QCustomPlot, with labels that never overlap.
#include "core/base/lookup.h"
#include "ui/charts/bodies.h"
#include "ui/charts/label_placer.h"
#include "ui/charts/markers.h"
#include "ui/charts/plot_scale.h"
#include "ui/charts/ticks.h"

#include <qcustomplot.h>

namespace ridgepoint::ui {
namespace {

using Emphasis = PlotPoint::Emphasis;
using Points = std::vector<const PlotPoint*>;

constexpr int top_margin = 22;
constexpr int bottom_margin = 40;
constexpr int right_margin = 14;

double radius_of(const PlotPoint& point) {
    if (point.marker == Marker::none) {
        return 1;
    }
    return point.emphasis == Emphasis::strong ? 6 : 3.6;
}

void set_up(QCPAxis& target, const Axis& axis, Range range, const std::vector<Tick>& ticks, const Theme& theme) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks) {
        ticker->addTick(tick.value, qt(tick.label));
    }
    target.setScaleType(axis.log ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    target.setRange(range.low, range.high);
    target.setTicker(ticker);
    target.setTickLabelFont(theme.font(Type::small));
    target.setTickLabelColor(theme.muted);
    target.setTickPen(Qt::NoPen);
    target.setSubTicks(false);
    target.setBasePen(target.orientation() == Qt::Horizontal ? QPen(theme.outline, 1) : QPen(Qt::NoPen));
    target.grid()->setPen(QPen(theme.border, 1));
    target.grid()->setZeroLinePen(Qt::NoPen);
}

std::vector<QLineF> add_lines(QCustomPlot& plot, const PlotScale& scale, const Theme& theme) {
    std::vector<QLineF> drawn;
    const auto add = [&](Point from, Point to, const QPen& pen) {
        if (const auto segment = scale.clipped(from, to)) {
            auto* item = new QCPItemLine(&plot);
            item->start->setType(QCPItemPosition::ptAbsolute);
            item->end->setType(QCPItemPosition::ptAbsolute);
            const QPointF origin = scale.plot.topLeft() - QPointF(plot.axisRect()->margins().left(), top_margin);
            item->start->setCoords(segment->p1() - origin);
            item->end->setCoords(segment->p2() - origin);
            item->setPen(pen);
            drawn.push_back(*segment);
        }
    };
    for (const PlotLine& line : scale.chart.lines) {
        const bool thin = line.faint || line.ink.kind == Ink::Kind::neutral;
        const QColor colour = line.faint ? theme.tint(theme.colour(line.ink), 0.7F) : theme.colour(line.ink);
        const QPen pen(colour, thin ? 1.3 : 2, line.dashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap);
        for (std::size_t index = 1; index < line.points.size(); ++index) {
            add(line.points[index - 1], line.points[index], pen);
        }
    }
    for (const PlotPoint& point : scale.chart.points) {
        const QPen pen(theme.tint(theme.colour(point.ink), 0.75F), 1.2);
        if (point.x_range) {
            add({point.x_range->low, point.at.y}, {point.x_range->high, point.at.y}, pen);
        }
        if (point.y_range) {
            add({point.at.x, point.y_range->low}, {point.at.x, point.y_range->high}, pen);
        }
    }
    return drawn;
}

/// One graph for each look, the strongest last so that it lies on top.
void add_points(QCustomPlot& plot, const Points& points, const Theme& theme) {
    std::map<std::tuple<bool, Ink::Kind, int, Marker, bool>, Points> by_look;
    for (const PlotPoint* point : points) {
        by_look[{point->emphasis == Emphasis::strong, point->ink.kind, point->ink.index, point->marker, point->hollow}]
            .push_back(point);
    }
    for (const auto& [look, alike] : by_look) {
        const PlotPoint& model = *alike.front();
        const QColor colour = theme.colour(model.ink);
        const QPen pen =
            model.hollow ? QPen(colour, model.emphasis == Emphasis::strong ? 2 : 1.2) : QPen(theme.card, 0.8);
        QCPGraph* graph = plot.addGraph();
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setAdaptiveSampling(false);
        graph->setScatterStyle(QCPScatterStyle(marker_path(model.marker, radius_of(model) - (model.hollow ? 0.7 : 0)),
                                               pen, model.hollow ? theme.card : colour));
        for (const PlotPoint* point : alike) {
            graph->addData(point->at.x, point->at.y);
        }
    }
}

void label_points(Canvas& canvas, const PlotScale& scale, const Points& points, const std::vector<QLineF>& lines,
                  ChartLayout& layout) {
    const Theme& theme = canvas.theme();
    const auto lettering_of = [&](const PlotPoint& point) {
        return point.emphasis == Emphasis::strong ? canvas.text(Type::small, true) : canvas.muted(Type::tiny);
    };
    const auto requests = mapped(points, [&](const PlotPoint* point) {
        const Lettering lettering = lettering_of(*point);
        constexpr std::array reaches{14, 3, 0};
        // In a crowd no faint label could be told from its neighbours', and trying them all takes quadratic time.
        const bool lost = point->emphasis == Emphasis::faint && points.size() > 400;
        const double width =
            point->label.empty() || lost ? 0 : std::min(lettering.width(point->label), scale.plot.width() / 2);
        return LabelRequest{scale.pixel(point->at), radius_of(*point), QSizeF(width, lettering.font.pixelSize() + 1),
                            reaches.at(static_cast<std::size_t>(point->emphasis)), point->emphasis == Emphasis::strong};
    });
    const auto placements =
        place_labels(requests, scale.plot.adjusted(2, 0, right_margin, scale.chart.rule ? -18 : -2), lines);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const PlotPoint& point = *points[index];
        const double grab = requests[index].radius + 3;
        layout.hotspots.push_back({QRectF(requests[index].anchor - QPointF(grab, grab), QSizeF(2 * grab, 2 * grab)),
                                   point.tooltip, point.ref});
        if (const auto& placement = placements[index]) {
            if (placement->leader) {
                canvas.line(placement->leader->p1(), placement->leader->p2(), QPen(theme.outline, 0.8));
            }
            lettering_of(point).draw_line(canvas.painter(), placement->box, point.label);
            layout.labels.push_back({placement->box, point.label});
            layout.hotspots.push_back({placement->box, point.tooltip, point.ref});
        }
    }
}

/// Names the lines in a column beyond their ends, each joined to its line in the line's colour.
void label_line_ends(Canvas& canvas, const PlotScale& scale, const Points& ends, ChartLayout& layout) {
    const Lettering lettering = canvas.text(Type::small, true);
    const auto heights = stack_labels(mapped(ends, [&](const PlotPoint* end) { return scale.pixel(end->at).y(); }), 15,
                                      scale.plot.top(), scale.plot.bottom());
    for (std::size_t index = 0; index < ends.size(); ++index) {
        const PlotPoint& end = *ends[index];
        const QPointF from = scale.pixel(end.at);
        const QPointF to(from.x() + 14, heights[index]);
        const QColor colour = canvas.theme().colour(end.ink);
        const QRectF box(to.x() + 7, to.y() - 7,
                         std::min(lettering.width(end.label), scale.plot.right() + right_margin - to.x() - 7), 14);
        canvas.line(from, to, QPen(colour, 1));
        draw_marker(canvas, to, Marker::circle, 3, colour);
        lettering.draw_line(canvas.painter(), box, end.label);
        layout.labels.push_back({box, end.label});
        layout.hotspots.push_back({box, end.tooltip, end.ref});
    }
}

/// Its label stands at the foot of the plot. Both become obstacles for the points' labels.
void draw_rule(Canvas& canvas, const PlotScale& scale, std::vector<QLineF>& obstacles, ChartLayout& layout) {
    const PlotRule& rule = *scale.chart.rule;
    const double x = scale.pixel({rule.x, 1}).x();
    if (x < scale.plot.left() || x > scale.plot.right()) {
        return;
    }
    const Lettering lettering = canvas.text(Type::tiny, true);
    const double width = lettering.width(rule.label);
    const QRectF box(x + 6 + width > scale.plot.right() ? x - 6 - width : x + 6, scale.plot.bottom() - 17, width, 14);
    obstacles.emplace_back(x, scale.plot.top(), x, scale.plot.bottom());
    canvas.line(obstacles.back().p1(), obstacles.back().p2(), QPen(canvas.theme().text, 1, Qt::DashLine));
    canvas.painter().fillRect(box.adjusted(-2, 0, 2, 0), canvas.theme().card);
    lettering.draw_line(canvas.painter(), box, rule.label);
    layout.labels.push_back({box, rule.label});
}

} // namespace

ChartLayout paint_plot(Canvas& canvas, const QRectF& area, const PlotChart& chart,
                       const std::optional<Viewport>& zoom) {
    const Theme& theme = canvas.theme();
    const Lettering lettering = canvas.muted(Type::small);
    const QRect whole = area.toRect();
    const Viewport view = view_of(chart, zoom);
    const Range across = in_units(chart.x, view.x);
    const Range up = in_units(chart.y, view.y);
    const auto y_ticks = ticks_for(chart.y, up, (whole.height() - top_margin - bottom_margin) / 36 + 1);
    double widest = 0;
    for (const Tick& tick : y_ticks) {
        widest = std::max(widest, lettering.width(tick.label));
    }
    const QMargins margins(static_cast<int>(widest) + 10, top_margin, right_margin, bottom_margin);
    // QCustomPlot measures upwards from the last row of pixels, not from the edge below it.
    const PlotScale scale{chart, view, QRectF(whole.marginsRemoved(margins)).adjusted(0, 0, 0, -1)};

    Points visible;
    Points ends;
    for (const PlotPoint& point : chart.points) {
        if (!scale.plot.contains(scale.pixel(point.at))) {
            continue;
        }
        if (point.marker == Marker::none && chart.labels_at_right) {
            ends.push_back(&point);
        } else {
            visible.push_back(&point);
        }
    }
    std::ranges::stable_sort(visible, {}, &PlotPoint::emphasis);

    QCustomPlot plot;
    plot.setAutoAddPlottableToLegend(false);
    plot.setBackground(Qt::NoBrush);
    plot.axisRect()->setAutoMargins(QCP::msNone);
    plot.axisRect()->setMargins(margins);
    set_up(*plot.xAxis, chart.x, across, ticks_for(chart.x, across, static_cast<int>(scale.plot.width() / 64) + 1),
           theme);
    set_up(*plot.yAxis, chart.y, up, y_ticks, theme);
    std::vector<QLineF> lines = add_lines(plot, scale, theme);
    add_points(plot, visible, theme);

    QPainter& painter = canvas.painter();
    painter.save();
    painter.translate(whole.topLeft());
    plot.toPainter(&canvas.plot_painter(), whole.width(), whole.height());
    painter.restore();

    lettering.draw_line(painter, QRectF(area.topLeft(), QSizeF(area.width(), 14)), chart.y.title());
    lettering.draw_line(painter, QRectF(scale.plot.left(), area.bottom() - 16, scale.plot.width(), 16), chart.x.title(),
                        Qt::AlignHCenter);
    ChartLayout layout{.plot = scale.plot, .viewport = view};
    if (chart.rule) {
        draw_rule(canvas, scale, lines, layout);
    }
    label_points(canvas, scale, visible, lines, layout);
    label_line_ends(canvas, scale, ends, layout);
    return layout;
}

} // namespace ridgepoint::ui
