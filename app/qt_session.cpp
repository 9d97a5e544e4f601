#include "app/qt_session.h"

#include "core/base/result.h"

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
    QApplication::setApplicationName("ridgepoint");
    QApplication::setOrganizationName("ridgepoint");
    QApplication::setDesktopFileName("org.ridgepoint.Ridgepoint");
}

} // namespace ridgepoint::app
