// A Document as a PDF, with vector charts and selectable text.
#pragma once

#include "core/report/document.h"

namespace ridgepoint::ui {

Result<std::string> render_pdf(const Document& document);

} // namespace ridgepoint::ui
