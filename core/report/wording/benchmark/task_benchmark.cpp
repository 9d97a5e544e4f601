// The benchmark for work that comes in items: a command for embedding and reranking, and instructions for the rest.
#include "core/base/numbers.h"
#include "core/report/wording/benchmark/benchmarks.h"
#include "core/report/wording/benchmark/common_lines.h"
#include "core/report/wording/benchmark/engine_launch.h"
#include "core/report/wording/benchmark/load_command.h"
#include "core/report/wording/benchmark/shell.h"
#include "core/report/wording/workload_words.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// Batches in flight, so that the chip does not wait for the next to be tokenized.
constexpr double batches_at_once = 4;

std::string pooling_load(const Task& work, double batch, int devices) {
    const double requests = std::max(std::ceil(10'000 / batch), 10 * batches_at_once);
    return shell::command(
        {work.kind == WorkKind::embedding
             ? "vllm bench serve --backend openai-embeddings --endpoint /v1/embeddings --dataset-name random"
             : "vllm bench serve --backend vllm-rerank --endpoint /v1/rerank --dataset-name random-rerank",
         fmt::format(R"(--model "$MODEL" --random-input-len {:.0f} --random-batch-size {:.0f})", work.tokens, batch),
         fmt::format("--num-prompts {:.0f} --max-concurrency {:.0f} {}", requests * batch, batches_at_once * devices,
                     wait_for_engine)});
}

} // namespace

std::string task_benchmark(const Estimator& estimator, const Workload& workload, const Option& option) {
    const Task& work = *workload.as<Task>();
    if (!option.sized()) {
        return shell::comment(
            say("Send this to {}'s API, and time the replies. {}.", option.provider(), describe(workload)));
    }
    const Deployment& deployment = *option.sized();
    const TaskPerformance& performance = *deployment.as<TaskPerformance>();
    const std::string expected =
        shell::comment(say("The estimate is about {} {} from each {}: {}.", format_figure(performance.speed),
                           item_words(work.kind).speed_unit, option.chip->short_name, deployment.layout)) +
        devices_comment(estimator.launchers, *option.chip);
    const int devices = estimator.launchers.devices_in(*option.chip);
    const Launcher* launcher = estimator.launchers.find("vLLM", *option.chip);
    const bool pools = work.kind == WorkKind::embedding || work.kind == WorkKind::rerank;
    const std::string launch =
        pools && launcher != nullptr ? pooling_command(*launcher, work, performance.batch, devices) : "";
    if (launch.empty()) {
        return expected + shell::comment(say("Time {} at {} ({}) after warming up, in the vendor's fastest runtime.",
                                             workload.model_name(), label_of(work.precision), size_of(work)));
    }
    return expected + shell::comment(phrase("That is for tuned software, and an HTTP server may reach less.")) +
           model_comment(workload, launcher) +
           remote_code_comment(estimator.launchers, work.model.id, launcher->remote_code_flag) + launch +
           shell::comment(say("Each request is one batch, so the estimate comes to {} requests/s. Compare it with the "
                              "request throughput that this prints.",
                              format_figure(deployment.rate_per_chip / unit::per_second / performance.batch))) +
           pooling_load(work, performance.batch, devices) + "\n";
}

} // namespace ridgepoint
