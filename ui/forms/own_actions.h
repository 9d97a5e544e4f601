// The ways in which the user's own figures come into a study. Each tells the user what happened.
#pragma once

#include "ui/document/open_study.h"

#include <QCoreApplication>

class QWidget;

namespace ridgepoint::ui {

class OwnActions {
    Q_DECLARE_TR_FUNCTIONS(OwnActions)
public:
    /// Adds an empty chip, or a what-if on `like`, and shortlists it if there is room.
    static void add_chip(OpenStudy& document, const std::string& like = {});
    /// Gives the study `present` with `data` added. New chips join the shortlist if there is room for them all.
    static bool take(OpenStudy& document, const UserData& present, const UserData& data);

    /// Each shows the preview first, and returns whether anything was imported. An empty path asks for one.
    static bool import_file(OpenStudy& document, QWidget& parent, std::string path = {});
    static bool import_clipboard(OpenStudy& document, QWidget& parent);

private:
    static bool import_bytes(OpenStudy& document, QWidget& parent, std::string_view bytes, const std::string& name);
};

} // namespace ridgepoint::ui
