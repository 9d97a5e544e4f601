// ridgepoint export STUDY -o OUT
#include "app/command.h"
#include "app/qt_session.h"
#include "ui/export/export_study.h"

namespace ridgepoint::app {
namespace {

std::string run(const Invocation& invocation) {
    Findings findings = invocation.open();
    findings.study.paper = invocation.choice_or("--paper", findings.study.paper);
    const QtSession session(QtSession::Display::none);
    required(ui::export_study(findings, invocation.text("--output")));
    return invocation.wrote(invocation.text("--output"));
}

} // namespace

Command export_command() {
    using Count = Parameter::Count;
    return {"export",
            "Write a study's PDF report, or a saved copy of it",
            {{"STUDY", "A .ridgepoint file, or example:NAME", Count::required},
             {"-o,--output", "A name ending in .pdf or .ridgepoint", Count::required},
             {"--paper", "The paper size", Count::optional, all_ids<Paper>()}},
            run};
}

} // namespace ridgepoint::app
