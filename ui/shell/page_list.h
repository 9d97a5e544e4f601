// The window's pages, in the order of the navigation.
#pragma once

#include "ui/pages/page.h"

namespace ridgepoint::ui {

struct PageEntry {
    std::string id; ///< Also names its icon.
    QString label;
    std::function<Page*(OpenStudy&)> make;
};

std::vector<PageEntry> page_list();

} // namespace ridgepoint::ui
