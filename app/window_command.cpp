// ridgepoint [STUDY]
#include "app/command.h"
#include "app/qt_session.h"
#include "core/study/study_file.h"
#include "ui/shell/main_window.h"

#include <QScreen>
#include <QSettings>

namespace ridgepoint::app {
namespace {

std::string run_window(const Invocation& invocation) {
    const std::string location = invocation.text("STUDY", std::string(example_prefix) + list_examples().front().id);
    ui::Profile profile;
    ui::apply_theme(ui::theme_named(profile.settings().value("theme").toString()));
    ui::OpenStudy document(invocation.reference, empty_study(*invocation.reference));
    // The window reads them again, and reports any failure.
    std::ignore = document.kept_prices().follow(invocation.reference->catalog, profile);
    const Strings notices = required(document.open(location));
    invocation.session->require_display();
    ui::MainWindow window(document, profile);
    window.restore(invocation.has("STUDY"));
    window.show();
    document.notify(notices);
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
            run_window,
            {},
            Display::window};
}

} // namespace ridgepoint::app
