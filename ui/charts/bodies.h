// The painters of each kind of chart, within the frame that chart_painter draws.
#pragma once

#include "ui/charts/chart_painter.h"

class QChart;

namespace ridgepoint::ui {

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const BarChart& chart);
ChartLayout paint_body(Canvas& canvas, const QRectF& area, const DotChart& chart);
ChartLayout paint_body(Canvas& canvas, const QRectF& area, const RadarChart& chart);
ChartLayout paint_body(Canvas& canvas, const QRectF& area, const Flowchart& chart);
ChartLayout paint_body(Canvas& canvas, const QRectF& area, const Pipeline& chart);
ChartLayout paint_body(Canvas& canvas, const QRectF& area, const HeatMap& chart);
ChartLayout paint_body(Canvas& canvas, const QRectF& area, const Diagram& chart);
ChartLayout paint_body(Canvas& canvas, const QRectF& area, const Dataflow& chart);
ChartLayout paint_plot(Canvas& canvas, const QRectF& area, const PlotChart& chart, const std::optional<Viewport>& zoom);

inline constexpr double axis_height = 38;
/// Grid lines across `plot`, and beneath it their values and the label.
void draw_axis(Canvas& canvas, const QRectF& plot, const std::string& label, bool money, Range span);

/// Draws a Qt Charts chart, with no decoration of its own, so that its plot area is `plot`.
void render_qt_chart(Canvas& canvas, const QRectF& plot, std::unique_ptr<QChart> chart);

} // namespace ridgepoint::ui
