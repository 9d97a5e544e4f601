// The user's library on disk. Nothing in it, or in a study, is replaced by a namesake without asking.
#pragma once

#include "ui/document/open_study.h"

#include <QCoreApplication>

class QWidget;

namespace ridgepoint::ui {

class OwnLibrary {
    Q_DECLARE_TR_FUNCTIONS(OwnLibrary)
public:
    OwnLibrary(OpenStudy& document, QWidget& parent, std::string path);

    const UserData& contents() const { return contents_; }

    /// Each tells the user what happened.
    void keep(const UserData& part);
    void use(const UserData& part);
    /// It asks first: Undo belongs to the study, and never changes the library.
    void remove(const std::string& chip_id);

private:
    /// Another window may have changed the file.
    bool reload();
    void save(const Result<UserData>& changed, const QString& success);
    /// `later` as the user wants it added to `earlier`, which loses the chips that are to be replaced. Nothing to
    /// cancel.
    std::optional<UserData> reconcile(UserData& earlier, const UserData& later, const QString& question) const;

    OpenStudy& document_;
    QWidget& parent_;
    std::string path_;
    UserData contents_;
};

} // namespace ridgepoint::ui
