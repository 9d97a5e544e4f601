// The About box: version, the data's date and credits.
#pragma once

#include "core/catalog/catalog.h"

class QWidget;

namespace ridgepoint::ui {

void show_about(QWidget& window, const Catalog& catalog);

} // namespace ridgepoint::ui
