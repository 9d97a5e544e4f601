// ridgepoint cost STUDY
#include "app/command.h"
#include "core/report/cli/plan_output.h"

namespace ridgepoint::app {

Command cost_command() {
    const auto run = [](const Invocation& invocation) { return cost_output(invocation.open(), invocation.format); };
    return {"cost",
            "Owning, renting and hosted cost for each shortlisted chip",
            {{"STUDY", "A .ridgepoint file, or example:NAME", Parameter::Count::required}},
            run};
}

} // namespace ridgepoint::app
