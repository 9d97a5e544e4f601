// A Document as a PDF, with vector charts, selectable text, bookmarks and links. Use them inside `guarded`.
#pragma once

#include "core/report/document/document.h"
#include "ui/export/progress.h"

namespace ridgepoint::ui {

std::string report_pdf(const Document& document, const Progress& progress = {});
/// At 16:9.
std::string slides_pdf(const Document& document, const Progress& progress = {});

} // namespace ridgepoint::ui
