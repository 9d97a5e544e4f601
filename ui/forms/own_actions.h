// The ways in which the user's own figures come into a study. Each tells the user what happened.
#pragma once

#include "ui/document/open_study.h"

#include <QCoreApplication>

namespace ridgepoint::ui {

class OwnActions {
    Q_DECLARE_TR_FUNCTIONS(OwnActions)
public:
    /// Adds an empty chip, or a what-if on `like`, and shortlists it if there is room.
    static void add_chip(OpenStudy& document, const std::string& like = {});
    /// Gives the study `present` with `data` added. New chips join the shortlist if there is room for them all.
    static bool take(OpenStudy& document, const UserData& present, const UserData& data);
};

} // namespace ridgepoint::ui
