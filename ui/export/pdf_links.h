// Adds what Qt cannot write to a PDF: bookmarks, links and the author.
#pragma once

#include "ui/export/paged_report.h"

namespace ridgepoint::ui {

struct PdfProperties {
    std::string title;
    std::string author;
};

/// Inside `guarded`. Anchors with a title become bookmarks, the minor ones under the major one before them.
std::string with_navigation(const std::string& pdf, const PdfProperties& properties,
                            const std::vector<PageAnchor>& anchors, const std::vector<PageLink>& links);

} // namespace ridgepoint::ui
