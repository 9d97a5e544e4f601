// Draws a slide on any surface. The canvas's theme must be one for print.
#pragma once

#include "ui/charts/canvas.h"
#include "ui/export/slides/slide_layout.h"

namespace ridgepoint::ui {

/// `area` has the slide's proportions.
void paint_slide(Canvas& canvas, const QRectF& area, const Document& document, std::size_t index);
/// A chart as it looks on a slide, filling `area`, which is in the slide's points.
void paint_slide_chart(Canvas& canvas, const QRectF& area, const ChartSpec& chart);

} // namespace ridgepoint::ui
