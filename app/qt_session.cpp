#include "app/qt_session.h"

#include "core/base/result.h"

#include <QLibraryInfo>
#include <QLoggingCategory>

namespace ridgepoint::app {

QtSession::QtSession(Display display) {
    if (display == Display::none) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // The offscreen platform warns of window-manager features that it lacks, none of which matter here.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        reject("There is no display to open the window on. The commands need none: see ridgepoint --help");
    }
#endif
    application_.emplace(argc_, argv_.data());
    if (qt_texts_.load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QApplication::installTranslator(&qt_texts_);
    }
    QApplication::installTranslator(&own_texts_);
    QApplication::setApplicationName("ridgepoint");
    QApplication::setOrganizationName("ridgepoint");
    QApplication::setDesktopFileName("org.ridgepoint.Ridgepoint");
}

} // namespace ridgepoint::app
