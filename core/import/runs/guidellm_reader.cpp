// One benchmark of a GuideLLM report.
#include "core/import/runs/tool_readers.h"

namespace ridgepoint::tool_results {

BenchmarkRun read_guidellm(const Reader& entry, const Reader& arguments) {
    const Reader metrics = entry["metrics"];
    const auto mean = [&](const char* key) { return positive(metrics[key]["successful"]["mean"]); };
    const Reader totals = metrics["request_totals"].present() ? metrics["request_totals"] : entry["request_totals"];
    const Reader setup = either(entry, {"config", "args"});
    const std::string strategy = words(setup["strategy"]["type_"]);
    const std::string model = words(entry["worker"]["backend_model"]);
    return {.tool = "GuideLLM",
            .model = model.empty() ? words(setup["backend"]["model"]) : model,
            .concurrency = mean("request_concurrency"),
            .request_rate = mean("requests_per_second"),
            .paced = strategy == "constant" || strategy == "poisson",
            .completed = totals["successful"].number(amounts),
            .failed = totals["errored"].number_or(0, amounts),
            .input_tokens = mean("prompt_token_count").value_or(0),
            .output_tokens = mean("output_token_count").value_or(0),
            .output_tokens_per_s = mean("output_tokens_per_second"),
            .ttft_ms = mean("time_to_first_token_ms"),
            // Its time_per_output_token_ms counts the first token too.
            .tpot_ms = mean("inter_token_latency_ms"),
            .shares_prefixes = asks_for_prefixes(arguments) || asks_for_prefixes(entry["request_loader"])};
}

} // namespace ridgepoint::tool_results
