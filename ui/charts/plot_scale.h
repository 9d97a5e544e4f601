// Maps a plot's data to pixels.
#pragma once

#include "ui/charts/chart_painter.h"

namespace ridgepoint::ui {

/// The view that shows every point, whisker and line, with a margin for labels.
Viewport whole_view(const PlotChart& chart);
/// The zoom, if it still shows a part of this chart on the scales that it was chosen on; otherwise the whole.
Viewport view_of(const PlotChart& chart, const std::optional<Viewport>& zoom);

inline constexpr double deepest_zoom = 200;
/// One axis of a viewport in the axis's own units.
Range in_units(const Axis& axis, Range view);

struct PlotScale {
    const PlotChart& chart;
    Viewport view;
    QRectF plot;

    QPointF pixel(Point point) const;
    /// The part of a line that is inside the plot. SVG ignores clipping, so the data must be cut.
    std::optional<QLineF> clipped(Point from, Point to) const;
};

} // namespace ridgepoint::ui
