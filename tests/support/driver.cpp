#include "tests/support/driver.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTimer>

namespace ridgepoint::test {

Driver::Driver(const Study& study, QSize size, const std::string& home)
    : profile(ui::qt(home.empty() ? scratch.path("") : home)), document(reference(), study), window(document, profile) {
    ui::apply_theme(ui::light_theme());
    window.resize(size);
    window.show();
    REQUIRE(QTest::qWaitForWindowActive(&window));
}

void Driver::settle() {
    for (int round = 0; round < 6; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Driver::click(const QString& name) {
    QWidget& widget = find(name);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, QPoint(std::min(widget.width() / 2, 10), widget.height() / 2));
}

void Driver::type(const QString& name, const QString& text) {
    auto& field = find<QLineEdit>(name);
    // With no window manager, nothing gives the focus back after a menu closes.
    field.activateWindow();
    field.setFocus();
    REQUIRE(QTest::qWaitFor([&field] { return field.hasFocus(); }));
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
}

void Driver::choose(const QString& name, const QString& entry) {
    auto& box = find<QComboBox>(name);
    const int row = box.findText(entry);
    REQUIRE(row >= 0);
    click(name);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int step = 0; step < row; ++step) {
        QTest::keyClick(box.view(), Qt::Key_Down);
    }
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void Driver::trigger(const QString& action) {
    auto* entry = window.findChild<QAction*>(action);
    REQUIRE(entry != nullptr);
    entry->trigger();
}

void Driver::add_chips(const QStringList& names) {
    for (const QString& name : names) {
        click("addChip");
        type("chipSearch", name);
        QTest::keyClick(&find("chipSearch"), Qt::Key_Return);
    }
}

void Driver::shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&window));
    QTest::keyClick(&window, key, modifiers);
}

void Driver::answering(const std::function<void(QWidget&)>& answer, const std::function<void()>& act) {
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        QWidget* modal = QApplication::activeModalWidget();
        if (QWidget* opened = modal ? modal : QApplication::activePopupWidget()) {
            poll.stop();
            answer(*opened);
        }
    });
    poll.start(10);
    act();
    REQUIRE(QTest::qWaitFor([&] { return !poll.isActive(); }));
}

void Driver::drop(const std::string& path) {
    QMimeData contents;
    contents.setUrls({QUrl::fromLocalFile(ui::qt(path))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &release);
    settle();
}

void Driver::with_file(const std::string& path, const std::function<void()>& act) {
    const auto enter_path = [&](QWidget& dialog) {
        dialog.activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(&dialog));
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setFocus();
        name->selectAll();
        // Pasted, because offscreen the list of suggestions takes the focus after the first key.
        QApplication::clipboard()->setText(ui::qt(path));
        QTest::keyClick(name, Qt::Key_V, Qt::ControlModifier);
        if (QWidget* suggestions = QApplication::activePopupWidget()) {
            suggestions->close();
        }
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->buttons().front(), Qt::LeftButton);
    };
    answering(enter_path, act);
}

void Driver::answer(int place, const std::function<void()>& act) {
    answering(
        [place](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QPushButton*>(QString("answer%1").arg(place)), Qt::LeftButton);
        },
        act);
}

void Driver::import_file(const std::string& path, const std::function<void()>& act) {
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [] {
        const QWidget* modal = QApplication::activeModalWidget();
        if (auto* accept = modal ? modal->findChild<QPushButton*>("acceptImport") : nullptr) {
            QTest::mouseClick(accept, Qt::LeftButton);
        }
    });
    poll.start(10);
    with_file(path, act);
}

void Driver::change_offer(const QString& field, const QString& text) {
    answering(
        [&](QWidget& dialog) {
            auto* edit = dialog.findChild<QLineEdit*>(field);
            edit->selectAll();
            QTest::keyClicks(edit, text);
            QTest::mouseClick(dialog.findChild<QWidget*>("acceptOffer"), Qt::LeftButton);
        },
        [this] { click("changeOffer"); });
}

} // namespace ridgepoint::test
