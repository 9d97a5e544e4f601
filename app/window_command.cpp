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
    // A bad study is named before a missing display is.
    required(open_study(*invocation.knowledge, location));
    const QtSession session(QtSession::Display::needed);
    ui::Profile profile;
    ui::apply_theme(ui::theme_named(profile.settings().value("theme").toString()));
    ui::OpenStudy document(invocation.knowledge, empty_study(*invocation.knowledge));
    required(document.open(location));
    ui::MainWindow window(document, profile);
    window.restore();
    window.show();
    window.prepare_pages();
    QTimer::singleShot(0, &window.files(), &ui::FileCommands::offer_recovery);
    QApplication::exec();
    return {};
}

} // namespace

Command window_command() {
    return {"ridgepoint",
            "Choose AI accelerators. With no command, opens the window.",
            {{"STUDY", "A .ridgepoint file, or example:NAME"}},
            run,
            {},
            true};
}

} // namespace ridgepoint::app
