// ridgepoint plan STUDY
#include "app/command.h"
#include "core/report/cli/plan_output.h"

namespace ridgepoint::app {

Command plan_command() {
    const auto run = [](const Invocation& invocation) { return plan_output(invocation.open(), invocation.format); };
    return {"plan",
            "What to buy or rent, and every option ranked; with an empty shortlist, over the whole market",
            {{"STUDY", "A .ridgepoint file, or example:NAME", Parameter::Count::required}},
            run};
}

} // namespace ridgepoint::app
