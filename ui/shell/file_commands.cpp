#include "ui/shell/file_commands.h"

#include "core/study/study_file.h"
#include "ui/theme/lettering.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/question.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMenu>

namespace ridgepoint::ui {

FileCommands::FileCommands(OpenStudy& document, Profile& profile, QWidget& window)
    : document_(document), profile_(profile), window_(window), autosave_(document, profile.recovery_folder()) {
    if (!document.path().empty()) {
        profile.remember_file(document.path());
    }
}

bool FileCommands::may_discard() {
    if (!document_.modified()) {
        return true;
    }
    const int choice = ask(window_, tr("Save the changes to this study?"), qt(shortened(document_.study().title, 120)),
                           {tr("Save"), tr("Discard"), tr("Cancel")});
    return choice == 1 || (choice == 0 && save());
}

bool FileCommands::start_new() {
    const bool may = may_discard();
    if (may) {
        Study study = empty_study(document_.reference());
        study.prices = document_.kept_prices().contents();
        document_.replace(study);
    }
    return may;
}

void FileCommands::open() {
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open a study"), {},
                                                      tr("Ridgepoint study (*.ridgepoint);;All files (*)"));
    if (!path.isEmpty()) {
        open_location(path.toStdString());
    }
}

bool FileCommands::load(const std::string& location) {
    return document_.report(
        document_.open(location).map([this](const Strings& notices) { document_.notify(notices); }));
}

void FileCommands::open_location(const std::string& location) {
    if (may_discard() && load(location) && !document_.path().empty()) {
        profile_.remember_file(location);
    }
}

void FileCommands::reload() {
    const std::string path = document_.path();
    if (!path.empty() &&
        (!document_.modified() || ask(window_, tr("Reload the file?"), tr("Your unsaved changes will be lost."),
                                      {tr("Reload"), tr("Cancel")}) == 0)) {
        load(path);
    }
}

bool FileCommands::save() {
    if (document_.path().empty()) {
        return save_as();
    }
    if (!document_.changed_on_disk()) {
        return save_to(document_.path());
    }
    const int choice = ask(window_, tr("The file has changed since you opened it"),
                           tr("Saving over %1 would lose those changes.").arg(qt(document_.path())),
                           {tr("Save a copy…"), tr("Save over it"), tr("Cancel")});
    return choice == 0 ? save_as() : choice == 1 && save_to(document_.path());
}

bool FileCommands::save_as() {
    const auto path = ask_save_path(&window_, tr("Ridgepoint study"), "ridgepoint", document_.study().title);
    return path && save_to(*path);
}

bool FileCommands::save_to(const std::string& path) {
    const bool saved = document_.report(document_.save(path), tr("Saved %1").arg(qt(path)));
    if (saved) {
        profile_.remember_file(path);
        autosave_.flush();
    }
    return saved;
}

void FileCommands::list_recent(QMenu& menu) {
    menu.clear();
    for (const QString& file : profile_.recent_files()) {
        menu.addAction(QString(file).replace("&", "&&"), this, [this, file] { open_location(file.toStdString()); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No files yet"))->setEnabled(false);
    }
}

void FileCommands::offer_recovery() {
    Strings unreadable;
    for (const QString& copy : autosave_.abandoned()) {
        const Result<Study> study = autosave_.read(copy);
        if (!study) {
            unreadable.push_back(say("Unsaved changes could not be recovered, and are kept in {}. {}",
                                     copy.toStdString(),
                                     replaced(study.error().message, copy.toStdString(), phrase("The copy"))));
            continue;
        }
        const QString when = QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat);
        const int choice =
            ask(window_, tr("Recover unsaved changes?"),
                tr("Ridgepoint stopped before these were saved: %1, %2.").arg(qt(shortened(study->title, 120)), when),
                {tr("Recover"), tr("Discard"), tr("Ask next time")});
        if (choice == 0) {
            autosave_.recover(copy, *study);
            break;
        }
        if (choice == 1) {
            Autosave::discard(copy);
        }
    }
    document_.notify(unreadable);
}

} // namespace ridgepoint::ui
