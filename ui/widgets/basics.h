// Labels, buttons and layouts in the house style.
#pragma once

#include "ui/theme/lettering.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QScrollArea;

namespace ridgepoint::ui {

enum class Tone { plain, muted, accent, danger };
enum class Look { plain, primary, quiet, item };

/// Plain text, wrapped.
QLabel* make_label(const QString& text, Type type = Type::body, Tone tone = Tone::plain, bool strong = false);
/// `name` identifies it to tests.
QPushButton* make_button(const QString& text, const QString& name, Look look = Look::plain);

QVBoxLayout* make_column(QWidget* owner, int margin, int spacing);
QHBoxLayout* make_row(QWidget* owner, int margin, int spacing);
/// `content` in an area that scrolls vertically only.
QScrollArea* make_scrolling(QWidget* content);
/// The same, but `content` takes the area's height, and scrolls only where that is under `least_height`.
QScrollArea* make_filling(QWidget* content, int least_height);

/// Removes the layout's widgets. One of them may be the sender of the signal being handled.
void clear(QLayout& layout);
/// Sets a property that the style sheet selects on.
void restyle(QWidget& widget, const char* property, const QVariant& value);

} // namespace ridgepoint::ui
