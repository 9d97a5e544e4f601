// Draws a ChartSpec. The window and every export come through here, but for PowerPoint's native charts.
#pragma once

#include "core/report/spec/chart_spec.h"
#include "ui/charts/canvas.h"

namespace ridgepoint::ui {

struct Hotspot {
    QRectF area;
    std::string tooltip;
    FigureRef ref;
};

struct PlacedLabel {
    QRectF area;
    std::string text;
};

/// Where things ended up.
struct ChartLayout {
    QRectF plot;
    std::optional<Viewport> viewport; ///< Set for charts that can be zoomed.
    std::vector<Hotspot> hotspots;
    std::vector<PlacedLabel> labels;
};

ChartLayout paint_chart(Canvas& canvas, const QRectF& area, const ChartSpec& chart,
                        const std::optional<Viewport>& zoom = {});

/// The height at which the chart is comfortable at this width, with its title and notes.
double preferred_height(const Theme& theme, const ChartSpec& chart, double width);

} // namespace ridgepoint::ui
