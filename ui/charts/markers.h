// The shapes that tell series apart without colour, and whiskers.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "ui/charts/canvas.h"

#include <QPainterPath>

namespace ridgepoint::ui {

/// Centred on the origin, and about as heavy to the eye as a disc of that radius.
QPainterPath marker_path(Marker marker, double radius);
void draw_marker(Canvas& canvas, QPointF at, Marker marker, double radius, const QColor& colour, bool hollow = false);
/// A line with a cap at each end.
void draw_whisker(Canvas& canvas, QPointF from, QPointF to, const QColor& colour);

void draw_arrow(Canvas& canvas, QPointF from, QPointF to, const QColor& colour, double width);

} // namespace ridgepoint::ui
