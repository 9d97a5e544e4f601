// What the chip picker and the command palette find.
#pragma once

#include "core/study/study_results.h"
#include "ui/shell/finder.h"
#include "ui/shell/page_list.h"

class QMenuBar;

namespace ridgepoint::ui {

using Matches = std::vector<Finder::Match>;
using ActOnId = std::function<void(const std::string&)>;

Matches matching_chips(const StudyResults& results, const std::string& query, const ActOnId& act);
Matches matching_topics(const ReferenceData& reference, const std::string& query, const ActOnId& act);
/// By their topics.
Matches matching_pages(const std::vector<PageEntry>& pages, const std::string& query, const ActOnId& act);
/// The inputs on one page, by their labels and their help. `show` brings the page forward.
Matches matching_inputs(const QWidget& page, const QString& label, const std::string& query,
                        const std::function<void()>& show);
/// Every enabled action in the menus, which hold the pages too. One whose own name starts so comes first.
Matches matching_actions(const QMenuBar& menus, const std::string& query);

} // namespace ridgepoint::ui
