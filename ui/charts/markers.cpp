#include "ui/charts/markers.h"

namespace ridgepoint::ui {
namespace {

/// A polygon whose corners lie alternately `outer` and `inner` from the centre, the first at `degrees`.
QPainterPath radial(int corners, double outer, double inner, double degrees) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        polygon << QLineF::fromPolar(corner % 2 == 0 ? outer : inner, degrees + 360.0 * corner / corners).p2();
    }
    QPainterPath path;
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

} // namespace

QPainterPath marker_path(Marker marker, double radius) {
    switch (marker) {
    case Marker::square:
        return radial(4, radius * 1.25, radius * 1.25, 45);
    case Marker::triangle:
        return radial(3, radius * 1.35, radius * 1.35, 90);
    case Marker::diamond:
        return radial(4, radius * 1.25, radius * 1.25, 90);
    case Marker::inverted_triangle:
        return radial(3, radius * 1.35, radius * 1.35, 270);
    case Marker::cross:
        return radial(8, radius * 1.5, radius * 0.6, 45);
    case Marker::star:
        return radial(10, radius * 1.45, radius * 0.65, 90);
    case Marker::circle:
    case Marker::dashes:
    case Marker::none:
        break;
    }
    QPainterPath path;
    path.addEllipse(QPointF(), radius, radius);
    return path;
}

void draw_marker(Canvas& canvas, QPointF at, Marker marker, double radius, const QColor& colour, bool hollow) {
    if (marker == Marker::dashes) {
        const QPointF half(radius * 1.6, 0);
        canvas.line(at - half, at + half, QPen(colour, 1.2, Qt::DashLine));
        return;
    }
    canvas.painter().setPen(QPen(colour, 1.2));
    canvas.painter().setBrush(hollow ? canvas.theme().card : colour);
    canvas.painter().drawPath(marker_path(marker, radius).translated(at));
}

void draw_whisker(Canvas& canvas, QPointF from, QPointF to, const QColor& colour) {
    const QPen pen(colour, 1.1, Qt::SolidLine, Qt::FlatCap);
    const QPointF cap = from.y() == to.y() ? QPointF(0, 3.5) : QPointF(3.5, 0);
    canvas.line(from, to, pen);
    canvas.line(from - cap, from + cap, pen);
    canvas.line(to - cap, to + cap, pen);
}

void draw_arrow(Canvas& canvas, QPointF from, QPointF to, const QColor& colour, double width) {
    const QPointF back = QLineF(to, from).unitVector().translated(-to).p2() * 4.5;
    const QPointF side = QPointF(-back.y(), back.x()) * 0.75;
    canvas.line(from, to + back, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(colour);
    canvas.painter().drawPolygon(QPolygonF{{to, to + back + side, to + back - side}});
}

} // namespace ridgepoint::ui
