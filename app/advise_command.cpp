// ridgepoint advise KEY=VALUE...
#include "app/command.h"
#include "core/report/cli/scores_output.h"

#include <iostream>

namespace ridgepoint::app {
namespace {

std::string run_advise(const Invocation& invocation) {
    Study study = empty_study(*invocation.reference);
    for (const std::string& argument : invocation.all("ANSWER")) {
        const Strings parts = split(lower(argument), '=');
        if (parts.size() != 2) {
            reject("{} is not an answer: write KEY=VALUE, such as task=training", in_quotes(argument));
        }
        required(invocation.reference->wizard.check(parts[0], parts[1]));
        if (const auto [earlier, fresh] = study.answers.emplace(parts[0], parts[1]);
            !fresh && earlier->second != parts[1]) {
            reject("{} is answered twice, with {} and {}", parts[0], earlier->second, parts[1]);
        }
    }
    const StudyResults results = invocation.evaluate(study);
    for (const std::string& conflict : results.advice->conflicts) {
        std::cerr << "ridgepoint: " << conflict << '\n';
    }
    return advice_output(results, invocation.format);
}

} // namespace

Command advise_command() {
    return {"advise",
            "Answer the wizard, and get a class of chip and a shortlist",
            {{"ANSWER", "KEY=VALUE, such as task=training location=cloud. A wrong key or value lists the right ones",
              Parameter::Count::any}},
            run_advise};
}

} // namespace ridgepoint::app
