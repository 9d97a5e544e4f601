// ridgepoint export STUDY -o OUT
#include "app/command.h"
#include "app/qt_session.h"
#include "core/study/study_file.h"
#include "ui/export/export_study.h"

namespace ridgepoint::app {
namespace {

std::string run(const Invocation& invocation) {
    Study study = required(open_study(*invocation.knowledge, invocation.text("STUDY")));
    study.paper = invocation.choice_or("--paper", study.paper);
    const QtSession session(QtSession::Display::none);
    required(ui::export_study(invocation.evaluate(study), invocation.text("--output")));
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
