// What the chip picker and the command palette find.
#pragma once

#include "core/study/findings.h"
#include "ui/shell/finder.h"

class QMenuBar;

namespace ridgepoint::ui {

using Matches = std::vector<Finder::Match>;
using ActOnId = std::function<void(const std::string&)>;

Matches matching_chips(const Findings& findings, const std::string& query, const ActOnId& act);
Matches matching_topics(const Knowledge& knowledge, const std::string& query, const ActOnId& act);
/// Every enabled action in the menus, which hold the pages too. One whose own name starts so comes first.
Matches matching_actions(const QMenuBar& menus, const std::string& query);

} // namespace ridgepoint::ui
