// ridgepoint screenshot STUDY --page NAME -o OUT.png
#include "app/command.h"
#include "core/base/numbers.h"
#include "core/io/files.h"
#include "core/study/study_file.h"
#include "ui/export/chart_image.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QThread>

namespace ridgepoint::app {
namespace {

QSize size_from(const std::string& text, QSize least) {
    constexpr double most = 8192;
    const Strings parts = split(lower(text), 'x');
    const auto width = parse_number_in(parts.front(), {static_cast<double>(least.width()), most}, true);
    const auto height = parse_number_in(parts.back(), {static_cast<double>(least.height()), most}, true);
    if (parts.size() != 2 || !width || !height) {
        reject("--size must be from {}x{} to {}x{}, not {}", least.width(), least.height(), most, most,
               in_quotes(text));
    }
    return QSizeF(*width, *height).toSize();
}

std::string run_screenshot(const Invocation& invocation) {
    const std::string path = invocation.text("--output");
    if (extension_of(path) != ".png") {
        reject("Cannot write {}: the name must end in .png", path);
    }
    const bool dark = invocation.has("--theme") && invocation.one_of("--theme", {"light", "dark"}) == "dark";

    ui::apply_theme(dark ? ui::dark_theme() : ui::light_theme());
    ui::OpenStudy document(invocation.reference, empty_study(*invocation.reference));
    print_notices(required(document.open(invocation.text("STUDY"))));
    required(document.finish_evaluating());
    // The picture must not depend on, or change, what this user has stored.
    const QTemporaryDir folder;
    ui::Profile profile(folder.path());
    ui::MainWindow window(document, profile);
    const std::string page = lower(invocation.text("--page", "overview"));
    required(window.show_page(page));
    window.resize(size_from(invocation.text("--size", "1280x720"), window.minimumSize()));
    window.show();
    // Wrapped text settles its heights over a few rounds of layout.
    for (int round = 0; round < 8; ++round) {
        QApplication::processEvents();
        // The report's preview is typeset a moment after its page appears.
        QThread::msleep(page == "report" ? 10 : 0);
    }
    required(write_file(path, ui::png_bytes(window.grab().toImage())));
    return invocation.wrote(path);
}

} // namespace

Command screenshot_command() {
    using Count = Parameter::Count;
    return {"screenshot",
            "Save a picture of the window",
            {{"STUDY", "A .ridgepoint file, or example:NAME", Count::required},
             {"--page", "The page to show", Count::optional, mapped(ui::page_list(), &ui::PageEntry::id)},
             {"-o,--output", "A name ending in .png", Count::required},
             {"--theme", "light or dark"},
             {"--size", "WIDTHxHEIGHT (default: 1280x720)"}},
            run_screenshot,
            {},
            Display::offscreen};
}

} // namespace ridgepoint::app
