// One chart as a picture.
#pragma once

#include "core/base/result.h"
#include "ui/charts/chart_painter.h"

#include <QImage>

namespace ridgepoint::ui {

struct ChartPicture {
    const ChartSpec& chart;
    const Theme& theme;
    std::optional<Viewport> zoom;
};

/// At three times the resolution of a plain screen.
QImage chart_image(const ChartPicture& picture);
std::string chart_svg(const ChartPicture& picture);
std::string png_bytes(const QImage& image);

/// As SVG or PNG, by the path's extension.
Result<> save_chart(const ChartPicture& picture, const std::string& path);

} // namespace ridgepoint::ui
