#include "tests/support/process.h"

#include "core/base/lookup.h"
#include "tests/support/catch.h"

#include <QProcess>

namespace ridgepoint::test {

Outcome run(const std::string& program, const Strings& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    const auto words = mapped(arguments, QString::fromStdString);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdString(program), {words.begin(), words.end()});
    REQUIRE(process.waitForFinished(-1));
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

Outcome ridgepoint(const Strings& arguments) {
    return run(PROGRAM, arguments);
}

Reader json_of(Strings arguments) {
    append(arguments, {"--format", "json"});
    const Outcome outcome = ridgepoint(arguments);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return {required(parse_json(outcome.out, "output")), "output"};
}

Strings pdf_pages(const std::string& path) {
    const Outcome outcome = run("pdftotext", {"-layout", path, "-"});
    REQUIRE(outcome.status == 0);
    Strings pages = split(outcome.out, '\f');
    pages.pop_back();
    return pages;
}

} // namespace ridgepoint::test
