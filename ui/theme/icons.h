// The icons in resources/icons, drawn in the current theme's colours at any scale.
#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

namespace ridgepoint::ui {

/// Takes the accent colour when its button is checked.
QIcon themed_icon(const QString& name, QColor Theme::* token = &Theme::muted);

} // namespace ridgepoint::ui
