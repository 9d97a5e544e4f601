// The benchmarks that need no server: one user on a device, and a few steps of training.
#include "core/base/numbers.h"
#include "core/import/runs/benchmark_results.h"
#include "core/io/delimited.h"
#include "core/io/node.h"
#include "core/report/wording/benchmark/benchmarks.h"
#include "core/report/wording/benchmark/common_lines.h"
#include "core/report/wording/benchmark/shell.h"
#include "core/workloads/own_runs.h"

namespace ridgepoint {
namespace {

/// Writes the run as a sheet, with the rate that the user measured.
std::string sheet_command(const Model& model, OwnRun run) {
    std::erase_if(run.cells, [](const auto& cell) { return cell.second.empty(); });
    Strings columns = mapped(run.cells, [](const auto& cell) { return cell.first; });
    columns.push_back(run_columns(run.kind).back());
    const std::string row = delimited_line(mapped(run.cells, [](const auto& cell) { return cell.second; }));
    return shell::comment(phrase("Set SPEED to what you measure.")) + result_comment(model, "result.csv") +
           shell::command({"printf '%s\\n' " + joined(columns, ","),
                           shell::word(std::string(trimmed(row)) + ",") + R"("$SPEED" > result.csv)"}) +
           "\n";
}

/// llama-bench records no metadata, so a line ahead of its results says what they are of.
std::string llama_bench_commands(const OnDevice& work, const Chip& chip) {
    const auto key = [](const char* column) { return fmt::format("{}{}", own_key_start, column); };
    const Node recorded = Node::object({{key("chip_id"), chip.id},
                                        {key("model_id"), work.model.id},
                                        {key("weight_precision"), id_of(work.precision)},
                                        {key("weight_only"), bits_of(work.precision) == 4 ? "yes" : "no"}});
    const auto test = [](double prompt, double answer, double depth) {
        return fmt::format("llama-bench -m \"$MODEL\" -ngl 999 -p {:.0f} -n {:.0f} -d {:.0f} -o json >> result.json\n",
                           prompt, answer, depth);
    };
    return result_comment(work.model, "result.json") + "printf '%s' " + shell::word(to_json(recorded)) +
           " > result.json\n" + test(work.input_tokens, 0, 0) + test(0, work.output_tokens, work.input_tokens);
}

} // namespace

std::string device_benchmark(const Estimator& estimator, const Workload& workload, const Option& option) {
    const OnDevice& work = *workload.as<OnDevice>();
    const Deployment& deployment = *option.sized();
    const std::string engine = deployment.software.empty() ? phrase("its own engine") : deployment.software;
    const std::string expected =
        shell::comment(say("The estimate for {} is about {} tokens/s, after {} ms for the prompt, on {}.",
                           option.chip->short_name, format_figure(deployment.rate_per_chip / unit::per_second),
                           format_figure(deployment.as<DevicePerformance>()->first_token / unit::millisecond), engine));
    if (const Launcher* launcher = estimator.launchers.find(deployment.software, *option.chip);
        launcher != nullptr && launcher->gguf) {
        return expected + model_comment(workload, launcher) + llama_bench_commands(work, *option.chip);
    }
    return expected +
           shell::comment(say("Time the tokens/s of a reply of {} after a prompt of {}, on {}, with {} at {}.",
                              counted(work.output_tokens, "token"), format_exact(work.input_tokens), engine,
                              workload.model_name(), label_of(work.precision))) +
           sheet_command(work.model, {WorkKind::serving,
                                      {{"chip_id", option.chip->id},
                                       {"chips", "1"},
                                       {"model_id", work.model.id},
                                       {"weight_precision", id_of(work.precision)},
                                       {"weight_only", bits_of(work.precision) == 4 ? "yes" : ""},
                                       {"engine", deployment.software},
                                       {"mode", id_of(Batching::decode_only)},
                                       {"concurrency", "1"},
                                       {"input_tokens", shell::count(work.input_tokens)},
                                       {"output_tokens", shell::count(work.output_tokens)}}});
}

std::string training_benchmark(const Estimator& estimator, const Workload& workload, const Option& option) {
    const Training& work = *workload.as<Training>();
    const Deployment& deployment = *option.sized();
    const bool adapts = work.method != Method::full;
    Strings lines{say("Train {} for a few hundred steps on {} × {}, with {}: {}, {}, in sequences of {}.",
                      workload.model_name(), format_exact(deployment.needed), option.chip->short_name,
                      deployment.software.empty() ? phrase("its own framework") : deployment.software,
                      label_of(work.precision), deployment.layout, format_exact(work.sequence_length)),
                  adapts ? say("Use {}, at rank {}.", label_of(work.method), format_exact(work.lora_rank)) : ""};
    append(lines, deployment.notes);
    lines.push_back(say("The estimate is about {} tokens/s for each chip, while it runs.",
                        format_figure(deployment.rate_per_chip / unit::per_second)));
    return joined(mapped(lines, shell::comment), "") + devices_comment(estimator.launchers, *option.chip) +
           sheet_command(work.model,
                         {WorkKind::training,
                          {{"chip_id", option.chip->id},
                           {"chips", shell::count(deployment.needed)},
                           {"model_id", work.model.id},
                           {"precision", id_of(work.precision)},
                           {"sequence_length", shell::count(work.sequence_length)},
                           {"framework", deployment.software},
                           {"linked_chips", linked_cell(estimator, *option.chip, deployment.shape, deployment.needed)},
                           {"method", id_of(work.method)},
                           {"lora_rank", adapts ? shell::count(work.lora_rank) : ""}}});
}

} // namespace ridgepoint
