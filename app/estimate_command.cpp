// ridgepoint estimate inference|training|vision|tasks FILE
#include "app/command.h"
#include "core/import/columns.h"
#include "core/io/files.h"
#include "core/report/cli/workload_output.h"

#include <iostream>

namespace ridgepoint::app {
namespace {

/// A column such as "tp" or "precision" changes the estimate, so it is read as an import would read it. Empty for a
/// header that is not known, or that could mean something else here, as "batch" could beside a rate of requests.
std::string usual_name(const std::string& header, WorkKind kind) {
    const Meaning* meaning =
        understand(header, kind == WorkKind::training ? SheetKind::training : SheetKind::serving).meaning;
    const std::string id = meaning ? meaning->id : "";
    const bool is_of_every_kind = id == "chip_id" || id == "chips" || id == "model_id";
    const bool is_of_language_models = kind == WorkKind::serving || kind == WorkKind::training;
    return is_of_every_kind || (is_of_language_models && id != "concurrency" && id != "engine") ? id : "";
}

std::string run_estimate(const Invocation& invocation, WorkKind kind) {
    constexpr std::size_t most_causes = 20;
    const std::string path = invocation.text("FILE");
    const auto name_for = [kind](const std::string& header) { return usual_name(header, kind); };
    const auto rows =
        required(read_records(required(read_text_file(path, invocation.encoding())), path, "chip_id", name_for));
    if (rows.empty()) {
        reject("{}: it has a header but no rows", path);
    }
    const Estimates estimates = estimates_output(*invocation.reference, kind, rows, invocation.format);
    if (estimates.refusals.size() == rows.size()) {
        // A script may still want each row's reason.
        std::cout << estimates.output << std::flush;
        reject("No row of {} could be estimated:\n  {}", path,
               joined(first_of(estimates.refusals, most_causes), "\n  "));
    }
    return estimates.output;
}

} // namespace

Command estimate_command() {
    Command command{"estimate", "Predict the rate of each run in a table"};
    const auto tables = std::to_array<Named<WorkKind>>(
        {{WorkKind::serving, "inference", "Serving runs"},
         {WorkKind::training, "training", "Training and fine-tuning runs"},
         {WorkKind::vision, "vision", "Vision runs, answered from a published one where there is one"},
         {WorkKind::embedding, "tasks", "Embedding, speech, image, video, recommendation and vision runs"}});
    for (const auto& kind : tables) {
        command.subcommands.push_back(
            {std::string(kind.id),
             std::string(kind.label),
             {{"FILE", "A table with the columns in docs/command-line.md", Parameter::Count::required},
              encoding_parameter()},
             [which = kind.value](const Invocation& invocation) { return run_estimate(invocation, which); }});
    }
    return command;
}

} // namespace ridgepoint::app
