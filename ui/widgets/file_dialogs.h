// Asks where to save a file.
#pragma once

#include <QString>

#include <optional>
#include <string>

class QWidget;

namespace ridgepoint::ui {

/// `extension` has no dot, and is added to a name that lacks it. Nothing if the user cancels.
std::optional<std::string> ask_save_path(QWidget* parent, const QString& kind, const QString& extension,
                                         const std::string& title);

} // namespace ridgepoint::ui
