#include "ui/charts/canvas.h"

#include <qcustomplot.h>

namespace ridgepoint::ui {

Canvas::Canvas(QPaintDevice& device, const Theme& theme)
    : painter_(std::make_unique<QCPPainter>(&device)), theme_(theme) {
    painter_->setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic | QCPPainter::pmNoCaching);
    painter_->setAntialiasing(true);
}

Canvas::~Canvas() = default;

QPainter& Canvas::painter() {
    return *painter_;
}

void Canvas::line(QPointF from, QPointF to, const QPen& pen) {
    painter().setPen(pen);
    painter().drawLine(from, to);
}

void Canvas::box(const QRectF& rect, const QColor& fill, const QPen& pen, double radius) {
    painter().setPen(pen);
    painter().setBrush(fill);
    painter().drawRoundedRect(rect, radius, radius);
}

} // namespace ridgepoint::ui
