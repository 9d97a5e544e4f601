#include "ui/forms/own_library.h"

#include "core/base/lookup.h"
#include "core/report/views/own_views.h"
#include "core/study/user_edits.h"
#include "core/study/user_file.h"
#include "ui/forms/own_actions.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/question.h"

namespace ridgepoint::ui {

OwnLibrary::OwnLibrary(OpenStudy& document, QWidget& parent, std::string path)
    : document_(document), parent_(parent), path_(std::move(path)) {
    reload();
}

bool OwnLibrary::reload() {
    const Result<UserData> stored = open_library(document_.reference().catalog, path_);
    return document_.report(stored.map([this](const UserData& data) { contents_ = data; }));
}

void OwnLibrary::save(const Result<UserData>& changed, const QString& success) {
    const auto write = [this](const UserData& data) {
        return save_library(data, path_).map([&] { contents_ = data; });
    };
    document_.report(changed.and_then(write), success);
}

std::optional<UserData> OwnLibrary::reconcile(UserData& earlier, const UserData& later, const QString& question) const {
    const Catalog& shipped = document_.reference().catalog;
    const Strings ids = clashes(shipped, earlier, later);
    if (ids.empty()) {
        return later;
    }
    const auto name_of = [&](const std::string& id) {
        return described_chip(shipped, *with_id(later.chips, id)).name();
    };
    // There is only one of each catalog chip, so its figures can only be replaced.
    const bool both_can_stay =
        std::ranges::none_of(ids, [&](const std::string& id) { return shipped.chip(id) != nullptr; });
    std::vector answers{tr("Replace"), tr("Cancel")};
    if (both_can_stay) {
        answers.insert(answers.begin(), tr("Keep both"));
    }
    const auto answer = static_cast<std::size_t>(
        ask(parent_, question, tr("It has other figures for %1.").arg(qt(listed(mapped(ids, name_of), "and", 5))),
            answers));
    if (answer + 1 == answers.size()) {
        return std::nullopt;
    }
    if (both_can_stay && answer == 0) {
        return set_apart(shipped, later, ids);
    }
    std::erase_if(earlier.chips, [&](const OwnChip& chip) { return !shipped.chip(chip.id) && contains(ids, chip.id); });
    return later;
}

void OwnLibrary::keep(const UserData& part) {
    if (!reload()) {
        return;
    }
    const UserData asked_about = contents_;
    UserData kept = contents_;
    const std::optional<UserData> added = reconcile(kept, part, tr("Replace what is in your library?"));
    if (!added || !reload()) {
        return;
    }
    if (contents_ != asked_about) {
        keep(part);
        return;
    }
    save(merged(kept, *added), tr("Kept %1 in your library.").arg(qt(describe(part))));
}

void OwnLibrary::use(const UserData& part) {
    UserData present = *document_.study().own;
    if (const std::optional<UserData> added = reconcile(present, part, tr("Replace what is in this study?"))) {
        OwnActions::take(document_, present, *added);
    }
}

void OwnLibrary::remove(const std::string& chip_id) {
    const Catalog& shipped = document_.reference().catalog;
    const OwnChip* own = with_id(contents_.chips, chip_id);
    const QString name = qt(own ? described_chip(shipped, *own).name() : chip_id);
    if (ask(parent_, tr("Remove this from your library?"),
            tr("Your figures for %1 stay only in the studies that were saved with them. Undo cannot bring them back.")
                .arg(name),
            {tr("Remove"), tr("Cancel")}) == 0 &&
        reload()) {
        save(without(contents_, chip_id), tr("Removed %1 from your library.").arg(name));
    }
}

} // namespace ridgepoint::ui
