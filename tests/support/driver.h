// A real window, worked with clicks and keys.
#pragma once

#include "tests/support/fixtures.h"
#include "ui/shell/main_window.h"

#include <QTest>

namespace ridgepoint::test {

class Driver {
public:
    /// With no `home`, it has a new profile of its own.
    explicit Driver(const Study& study, QSize size = {1280, 720}, const std::string& home = {});

    /// The widget of that name that is on show.
    template <class Widget = QWidget>
    Widget& find(const QString& name) {
        settle();
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        reject("nothing named {} is on show", name.toStdString());
    }

    std::string text_of(const QString& label) { return find<QLabel>(label).text().toStdString(); }
    Strings shortlist() const { return mapped(document.study().shortlist, &Shortlisted::id); }
    void click(const QString& name);
    /// Replaces a field's text.
    void type(const QString& name, const QString& text);
    /// Opens a combo box and picks an entry with the keys.
    void choose(const QString& name, const QString& entry);
    /// Picks the menu's entry of that name.
    void trigger(const QString& action);
    /// Shortlists the first chip that a search finds for each name.
    void add_chips(const QStringList& names);
    void shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier);
    /// Types into that field of the dialog for the offer that is selected, and accepts it.
    void change_offer(const QString& field, const QString& text);
    /// Drops a file on the window.
    void drop(const std::string& path);
    /// Does `act`, and types `path` into the file dialog that it opens.
    static void with_file(const std::string& path, const std::function<void()>& act);
    /// Does `act`, and `answer` to the modal dialog or pop-up menu that it opens.
    static void answering(const std::function<void(QWidget&)>& answer, const std::function<void()>& act);
    /// Does `act`, and gives that answer to the question that it asks.
    static void answer(int place, const std::function<void()>& act);
    /// Does `act`, gives `path` to its file dialog, and accepts the preview that follows.
    static void import_file(const std::string& path, const std::function<void()>& act);
    static void settle();

    Scratch scratch;
    ui::Profile profile;
    ui::OpenStudy document;
    ui::MainWindow window;
};

} // namespace ridgepoint::test
