// A surface to draw on, with its theme: a pixmap, an SVG or a PDF page.
#pragma once

#include "ui/theme/lettering.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <memory>

class QCPPainter;

namespace ridgepoint::ui {

/// QCustomPlot draws only through its own kind of painter, so every surface that may hold a chart uses that kind.
class Canvas {
public:
    Canvas(QPaintDevice& device, const Theme& theme);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    QPainter& painter();
    QCPPainter& plot_painter() { return *painter_; }
    const Theme& theme() const { return theme_; }

    Lettering text(Type type, bool strong = false) const { return {theme_.font(type, strong), theme_.text}; }
    Lettering muted(Type type) const { return {theme_.font(type), theme_.muted}; }
    void line(QPointF from, QPointF to, const QPen& pen);
    void box(const QRectF& rect, const QColor& fill, const QPen& pen, double radius);

private:
    std::unique_ptr<QCPPainter> painter_;
    const Theme& theme_;
};

} // namespace ridgepoint::ui
