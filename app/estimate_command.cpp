// ridgepoint estimate inference|training|vision FILE
#include "app/command.h"
#include "core/base/files.h"
#include "core/report/workload_output.h"

namespace ridgepoint::app {

Command estimate_command() {
    Command command{"estimate", "Predict the rate of each run in a table"};
    for (const auto& kind : names_of(RunKind{})) {
        const auto run = [which = kind.value](const Invocation& invocation) {
            const std::string path = invocation.text("FILE");
            const auto rows = required(read_records(required(read_text_file(path)), path, "chip_id"));
            if (rows.empty()) {
                reject("{}: it has a header but no rows", path);
            }
            return estimates_output(*invocation.knowledge, which, rows, invocation.format);
        };
        command.subcommands.push_back(
            {std::string(kind.id),
             fmt::format("{} runs", kind.label),
             {{"FILE", "A table with the columns in docs/command-line.md", Parameter::Count::required}},
             run});
    }
    return command;
}

} // namespace ridgepoint::app
