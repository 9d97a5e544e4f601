// A Document's slides as a PowerPoint file, with real titles, text, tables, charts and notes.
#pragma once

#include "core/report/document/document.h"
#include "ui/export/progress.h"

namespace ridgepoint::ui {

/// Inside `guarded`.
std::string slides_pptx(const Document& document, const Progress& progress = {});

} // namespace ridgepoint::ui
