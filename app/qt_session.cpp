#include "app/qt_session.h"

#include "core/base/result.h"

#include <QLibraryInfo>
#include <QLoggingCategory>

#include <clocale>

namespace ridgepoint::app {

namespace {

/// Without one, Qt itself would abort.
bool has_display() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
#else
    return true;
#endif
}

} // namespace

QtSession::QtSession(Display display) : has_display_(has_display()) {
    if (display == Display::offscreen || !has_display_) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // The offscreen platform warns of window-manager features that it lacks, none of which matter here.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    application_.emplace(argc_, argv_.data());
    // Qt has just taken the user's locale, in which C libraries would write decimal commas into files.
    std::setlocale(LC_NUMERIC, "C");
    use_system_language(
        qEnvironmentVariable("TEXTDOMAINDIR", QApplication::applicationDirPath() + "/../share/locale").toStdString());
    if (qt_texts_.load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QApplication::installTranslator(&qt_texts_);
    }
    QApplication::installTranslator(&own_texts_);
    QApplication::setApplicationName("ridgepoint");
    QApplication::setOrganizationName("ridgepoint");
    QApplication::setDesktopFileName("org.ridgepoint.Ridgepoint");
}

void QtSession::require_display() const {
    if (!has_display_) {
        reject("There is no display to open the window on. The commands need none: see ridgepoint --help");
    }
}

} // namespace ridgepoint::app
