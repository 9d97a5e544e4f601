// A question in a small dialog, in the house style.
#pragma once

#include <QString>

#include <vector>

class QWidget;

namespace ridgepoint::ui {

/// Returns the place of the chosen answer. The first is the default, and the last stands for closing the dialog.
int ask(QWidget& parent, const QString& question, const QString& detail, const std::vector<QString>& answers);

} // namespace ridgepoint::ui
