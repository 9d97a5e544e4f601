// Adds what Qt cannot write to a PDF: bookmarks, links and the author.
#pragma once

#include "ui/export/paged_report.h"

namespace ridgepoint::ui {

/// Inside `guarded`. Anchors with a title become bookmarks, the minor ones under the major one before them.
std::string with_navigation(const std::string& pdf, const std::string& author, const std::vector<PageAnchor>& anchors,
                            const std::vector<PageLink>& links);

} // namespace ridgepoint::ui
