// The window's pages, in the order of the navigation.
#pragma once

#include "ui/document/profile.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

struct PageEntry {
    std::string id; ///< Also names its icon.
    QString label;
    QString keys;
    std::function<Page*(OpenStudy&, const Profile&)> make;
    std::optional<QString>
        group;      ///< Its heading in the navigation, which may be empty. Nothing where it is not listed.
    QString topics; ///< Further words that find it.
};

std::vector<PageEntry> page_list();

} // namespace ridgepoint::ui
