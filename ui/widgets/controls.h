// Standard controls, each with one habit changed to suit a form.
#pragma once

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace ridgepoint::ui {

/// Leaves the wheel to the panel that scrolls around it, so that scrolling never changes a value.
template <class Control>
class NoWheel final : public Control {
public:
    using Control::Control;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Looks like a combo box, and opens a menu of check boxes.
class SubsetBox final : public QComboBox {
public:
    QMenu menu;

    void showPopup() override { menu.popup(mapToGlobal(rect().bottomLeft())); }
};

/// Leaves undo and redo to the study, which has already taken whatever was typed.
class FormField final : public QLineEdit {
public:
    static constexpr int longest_text = 10'000;

    FormField() { setMaxLength(longest_text); }

    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false;
        }
        return QLineEdit::event(event);
    }
};

} // namespace ridgepoint::ui
