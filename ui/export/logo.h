// The report's logo, which travels in the study as a small PNG.
#pragma once

#include "core/base/result.h"

#include <QImage>

namespace ridgepoint::ui {

/// Any picture that Qt can read, scaled down and encoded for a study.
Result<std::string> load_logo(const std::string& path);
/// Null if there is none, or if it is damaged.
QImage logo_image(const std::string& encoded);
/// As large as fits, against the box's top right corner.
QRectF logo_place(const QImage& logo, const QRectF& box);

} // namespace ridgepoint::ui
