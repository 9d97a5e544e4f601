// ridgepoint calibrate [-o FOLDER]
#include "app/command.h"
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/report/evidence.h"
#include "core/report/table_text.h"

namespace ridgepoint::app {
namespace {

std::string run(const Invocation& invocation) {
    const Knowledge& knowledge = *invocation.knowledge;
    std::map<std::string, std::string> files;
    std::vector<std::pair<std::string, Accuracy>> rows;
    HeldOutById held_out;
    for (const auto& kind : names_of(RunKind{})) {
        const auto measurements = read_measurements(shipped_data(), knowledge.catalog, knowledge.estimator, kind.value);
        Refit result = refit(knowledge.estimator, kind.value, measurements);
        rows.emplace_back(kind.label, accuracy_of(mapped(measurements, [](const Measurement& each) { return &each; }),
                                                  result.held_out));
        files[lower(kind.label)] = to_csv(result.calibration, parameters_for(kind.value));
        held_out.merge(result.held_out);
    }
    files["held-out"] = to_csv(held_out);
    if (invocation.has("--output")) {
        for (const auto& [name, text] : files) {
            required(write_file(fmt::format("{}/{}.csv", invocation.text("--output"), name), text));
        }
    }
    const Node records = mapped(rows, [](const auto& row) {
        const Accuracy& accuracy = row.second;
        return Node::object({{"work", lower(row.first)},
                             {"runs", accuracy.rows},
                             {"unanswered", accuracy.unanswered},
                             {"median_error", accuracy.median},
                             {"p90_error", accuracy.p90},
                             {"inside_range", accuracy.inside}});
    });
    if (invocation.format == Format::text) {
        return to_plain_text(accuracy_table("Work", rows));
    }
    return invocation.format == Format::json ? to_json(records) : records_to_csv(records);
}

} // namespace

Command calibrate_command() {
    return {"calibrate",
            "Refit the estimators to the shipped measurements, and report their accuracy",
            {{"-o,--output", "A folder for the fitted parameters: data/calibration, to ship them"}},
            run};
}

} // namespace ridgepoint::app
