#include "ui/forms/own_actions.h"

#include "core/report/views/own_views.h"
#include "core/study/user_edits.h"
#include "ui/theme/lettering.h"

namespace ridgepoint::ui {

void OwnActions::add_chip(OpenStudy& document, const std::string& like) {
    const Chip* original = document.results().catalog().chip(like);
    std::string name = tr("New chip").toStdString();
    if (original) {
        name = original->short_name.substr(0, original->short_name.size() - (original->own ? own_mark.size() : 0)) +
               phrase(" what-if");
    }
    document.edit(tr("Add your own chip"), [&](Study& study) {
        document.report(
            add_own_chip(study, document.reference().catalog, name, like).and_then([&](const std::string& id) {
                return study.shortlist.size() < largest_shortlist ? study.add_chip(id) : Result<>();
            }));
    });
}

bool OwnActions::take(OpenStudy& document, const UserData& present, const UserData& data) {
    const Catalog& shipped = document.reference().catalog;
    const UserData changes = changes_only(shipped, data);
    Strings added;
    for (const OwnChip& chip : changes.chips) {
        if (!document.results().catalog().chip(chip.id)) {
            added.push_back(chip.id);
        }
    }
    const Result<UserData> all = merged(present, changes);
    if (!all) {
        return document.report(tl::unexpected(all.error()));
    }
    const bool taken = document.edit(tr("Add your own figures"), [&](Study& study) {
        study.own = *all;
        if (study.shortlist.size() + added.size() > largest_shortlist) {
            return;
        }
        for (const std::string& id : added) {
            document.report(study.add_chip(id));
        }
    });
    return taken && document.report({}, changes.empty() ? tr("Those figures are all the same as the catalog's.")
                                                        : tr("Added %1 to this study.").arg(qt(describe(changes))));
}

} // namespace ridgepoint::ui
