// ridgepoint estimate inference|training|vision FILE
#include "app/command.h"
#include "core/io/files.h"
#include "core/report/cli/workload_output.h"

namespace ridgepoint::app {

Command estimate_command() {
    Command command{"estimate", "Predict the rate of each run in a table"};
    for (const auto& kind : names_of(WorkKind{})) {
        const auto run = [which = kind.value](const Invocation& invocation) {
            const std::string path = invocation.text("FILE");
            Strings notices;
            const auto rows = required(read_records(required(read_text_file(path, notices)), path, "chip_id"));
            print_notices(notices);
            if (rows.empty()) {
                reject("{}: it has a header but no rows", path);
            }
            return estimates_output(*invocation.reference, which, rows, invocation.format);
        };
        command.subcommands.push_back(
            {runs_id(kind.value),
             fmt::format("{} runs", kind.label),
             {{"FILE", "A table with the columns in docs/command-line.md", Parameter::Count::required}},
             run});
    }
    return command;
}

} // namespace ridgepoint::app
