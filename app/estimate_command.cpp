// ridgepoint estimate inference|training|vision|tasks FILE
#include "app/command.h"
#include "core/io/files.h"
#include "core/report/cli/workload_output.h"

namespace ridgepoint::app {

Command estimate_command() {
    Command command{"estimate", "Predict the rate of each run in a table"};
    const auto tables = std::to_array<Named<WorkKind>>(
        {{WorkKind::serving, "inference", "Serving runs"},
         {WorkKind::training, "training", "Training and fine-tuning runs"},
         {WorkKind::vision, "vision", "Vision runs, answered from a published one where there is one"},
         {WorkKind::embedding, "tasks", "Embedding, speech, image, video, recommendation and vision runs"}});
    for (const auto& kind : tables) {
        const auto run = [which = kind.value](const Invocation& invocation) {
            const std::string path = invocation.text("FILE");
            const auto rows =
                required(read_records(required(read_text_file(path, invocation.encoding())), path, "chip_id"));
            if (rows.empty()) {
                reject("{}: it has a header but no rows", path);
            }
            return estimates_output(*invocation.reference, which, rows, invocation.format);
        };
        command.subcommands.push_back(
            {std::string(kind.id),
             std::string(kind.label),
             {{"FILE", "A table with the columns in docs/command-line.md", Parameter::Count::required},
              encoding_parameter()},
             run});
    }
    return command;
}

} // namespace ridgepoint::app
