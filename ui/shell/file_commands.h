// New, open, save and recover, with the dialogs that they need.
#pragma once

#include "ui/document/autosave.h"
#include "ui/document/profile.h"

class QMenu;
class QWidget;

namespace ridgepoint::ui {

class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(OpenStudy& document, Profile& profile, QWidget& window);

    /// Asks about unsaved changes. False if the user wants to stay.
    bool may_discard();
    bool start_new();
    void open();
    void open_location(const std::string& location);
    void reload();
    bool save();
    bool save_as();

    void list_recent(QMenu& menu);

    /// Asks about each copy that a crash left behind, until one is recovered. One that cannot be opened is kept.
    void offer_recovery();
    Autosave& autosave() { return autosave_; }

private:
    bool load(const std::string& location);
    bool save_to(const std::string& path);

    OpenStudy& document_;
    Profile& profile_;
    QWidget& window_;
    Autosave autosave_;
};

} // namespace ridgepoint::ui
