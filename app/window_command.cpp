// ridgepoint [STUDY]
#include "app/command.h"
#include "app/qt_session.h"
#include "core/study/study_file.h"
#include "ui/shell/main_window.h"

#include <QScreen>
#include <QSettings>

namespace ridgepoint::app {
namespace {

std::string run(const Invocation& invocation) {
    const std::string location = invocation.text("STUDY", std::string(example_prefix) + list_examples().front().id);
    const Study study = required(open_study(*invocation.knowledge, location));
    const QtSession session(QtSession::Display::needed);
    QSettings settings;
    ui::apply_theme(settings.value("theme") == "dark" ? ui::dark_theme() : ui::light_theme());
    ui::OpenStudy document(invocation.knowledge, study, ui::path_for(location));
    ui::MainWindow window(document);
    QObject::connect(&window, &ui::MainWindow::theme_chosen,
                     [&](bool dark) { settings.setValue("theme", dark ? "dark" : "light"); });
    window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize()));
    window.show();
    QApplication::exec();
    return {};
}

} // namespace

Command window_command() {
    return {"ridgepoint",
            "Choose AI accelerators. With no command, opens the window.",
            {{"STUDY", "A .ridgepoint file, or example:NAME"}},
            run};
}

} // namespace ridgepoint::app
