// The radar, drawn by Qt Charts, with labels that keep clear of it.
#include "core/base/numbers.h"
#include "ui/charts/bodies.h"
#include "ui/charts/markers.h"

#include <QLineSeries>
#include <QPolarChart>
#include <QValueAxis>

namespace ridgepoint::ui {
namespace {

QValueAxis* add_axis(QPolarChart& chart, QPolarChart::PolarOrientation orientation, double end) {
    auto* axis = new QValueAxis;
    axis->setRange(0, end);
    axis->hide();
    chart.addAxis(axis, orientation);
    return axis;
}

QPointF heading_of(const RadarChart& chart, std::size_t spoke) {
    return QLineF::fromPolar(1, 90 - 360.0 * static_cast<double>(spoke) / static_cast<double>(chart.spokes.size()))
        .p2();
}

/// Qt Charts' own rings are circles, which sit badly around shapes with straight sides.
void draw_web(Canvas& canvas, const QRectF& plot, const RadarChart& chart) {
    const QPen pen(canvas.theme().border, 1);
    for (std::size_t spoke = 0; spoke < chart.spokes.size(); ++spoke) {
        const QPointF tip = heading_of(chart, spoke) * plot.width() / 2;
        const QPointF next = heading_of(chart, spoke + 1) * plot.width() / 2;
        canvas.line(plot.center(), plot.center() + tip, pen);
        for (const double share : {0.25, 0.5, 0.75, 1.0}) {
            canvas.line(plot.center() + tip * share, plot.center() + next * share, pen);
        }
    }
}

void draw_outlines(Canvas& canvas, const QRectF& plot, const RadarChart& chart) {
    const std::size_t count = chart.spokes.size();
    auto polar = std::make_unique<QPolarChart>();
    auto* angular = add_axis(*polar, QPolarChart::PolarOrientationAngular, static_cast<double>(count));
    auto* radial = add_axis(*polar, QPolarChart::PolarOrientationRadial, 1);
    // The best chip is drawn last, on top.
    for (std::size_t index = chart.shapes.size(); index-- > 0;) {
        const RadarShape& shape = chart.shapes[index];
        auto* series = new QLineSeries;
        for (std::size_t spoke = 0; spoke <= count; ++spoke) {
            series->append(static_cast<double>(spoke), std::min(shape.values[spoke % count], 1.0));
        }
        polar->addSeries(series);
        series->attachAxis(angular);
        series->attachAxis(radial);
        series->setPen(
            QPen(canvas.theme().colour(shape.ink), index == 0 ? 2.6 : 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    render_qt_chart(canvas, plot, std::move(polar));
}

} // namespace

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const RadarChart& chart) {
    const Lettering lettering = canvas.text(Type::small);
    double widest = 0;
    for (const std::string& spoke : chart.spokes) {
        widest = std::max(widest, lettering.width(spoke));
    }
    const double radius = std::max(std::min(area.height() / 2 - 24, area.width() / 2 - widest - 10), 16.0);
    ChartLayout layout{.plot = QRectF(area.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius))};
    draw_web(canvas, layout.plot, chart);
    draw_outlines(canvas, layout.plot, chart);

    for (std::size_t spoke = 0; spoke < chart.spokes.size(); ++spoke) {
        const QPointF heading = heading_of(chart, spoke);
        QRectF box(0, 0, lettering.width(chart.spokes[spoke]), lettering.line_height());
        const double side = std::abs(heading.x()) < 0.1 ? 0 : std::copysign(0.5, heading.x());
        box.moveCenter(area.center() + heading * (radius + grid) +
                       QPointF(side * box.width(), heading.y() * box.height() / 2));
        lettering.draw_line(canvas.painter(), box, chart.spokes[spoke]);
        layout.labels.push_back({box, chart.spokes[spoke]});

        for (std::size_t index = chart.shapes.size(); index-- > 0;) {
            const RadarShape& shape = chart.shapes[index];
            const QPointF at = area.center() + heading * radius * shape.values[spoke];
            draw_marker(canvas, at, shape.marker, 3.2, canvas.theme().colour(shape.ink), shape.gaps[spoke]);
            const std::string share = format_percent(shape.values[spoke]);
            const std::string tooltip =
                shape.gaps[spoke] ? say("{}\n{}: at least {} of the scale", shape.label, chart.spokes[spoke], share)
                                  : say("{}\n{}: {} of the scale", shape.label, chart.spokes[spoke], share);
            layout.hotspots.push_back({QRectF(at - QPointF(7, 7), QSizeF(14, 14)), tooltip, shape.ref});
        }
    }
    return layout;
}

} // namespace ridgepoint::ui
