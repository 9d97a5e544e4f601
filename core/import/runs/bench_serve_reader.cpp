// The results of vllm bench serve, and of SGLang's benchmark.
#include "core/import/runs/tool_readers.h"

#include <cmath>
#include <numeric>

namespace ridgepoint::tool_results {
namespace {

/// Under SGLang's names for them, or vLLM's, which users write as metadata.
void take_engine_settings(const Reader& settings, BenchmarkRun& run) {
    if (const auto tensor = positive(either(settings, {"tp_size", "tensor_parallel_size", "tp"}))) {
        run.devices["tensor_parallel"] = *tensor;
    }
    run.cells["pipeline_parallel"] = words(either(settings, {"pp_size", "pipeline_parallel_size", "pp"}));
    run.quantization = words(settings["quantization"]);
    run.cache_type = words(settings["kv_cache_dtype"]);
}

double devices_of(const Reader& server) {
    const auto ways = [&](const char* key) { return positive(server[key]).value_or(1); };
    // With data-parallel attention, its copies are within the tensor group.
    return ways("tp_size") * ways("pp_size") * (is_on(server["enable_dp_attention"]) ? 1 : ways("dp_size"));
}

std::string drafter_of(const Reader& server) {
    const std::string algorithm = lower(words(server["speculative_algorithm"]));
    const std::string draft_model = words(server["speculative_draft_model_path"]);
    if (algorithm.empty() || algorithm == "none" || algorithm == "ngram") {
        return algorithm == "ngram" ? algorithm : "";
    }
    // SGLang runs a model's own MTP layers as EAGLE, with no other model.
    if (algorithm == "nextn" ||
        (algorithm == "eagle" && (draft_model.empty() || draft_model == words(server["model_path"])))) {
        return "mtp";
    }
    return algorithm.starts_with("eagle") ? "eagle" : "draft";
}

void take_server(const Reader& server, BenchmarkRun& run) {
    take_engine_settings(server, run);
    run.model = server["model_path"].present() ? words(server["model_path"]) : run.model;
    run.cells["engine"] = "SGLang";
    run.cells["attention_data_parallel"] = is_on(server["enable_dp_attention"]) ? "yes" : "";
    run.cells["speculation"] = drafter_of(server);
    run.cells["draft_tokens"] = run.cells["speculation"].empty() ? "" : words(server["speculative_num_steps"]);
    if (is_on(server["cpu_offload_gb"]) || server["kt_weight_path"].present()) {
        run.layers_on_chip = 0;
    }
    run.shares_prefixes = run.shares_prefixes && !is_on(server["disable_radix_cache"]);
}

/// Nothing unless every one of them states its size. Their layout is kept only where they share one.
std::optional<double> take_pool(const std::vector<Reader>& workers, const char* tensor_column, BenchmarkRun& run) {
    const auto tensor = [](const Reader& worker) { return positive(worker["tp_size"]); };
    run.devices.erase(tensor_column);
    if (workers.empty() || contains(mapped(workers, tensor), std::nullopt)) {
        return std::nullopt;
    }
    if (std::ranges::adjacent_find(workers, std::not_equal_to(), tensor) == workers.end()) {
        run.devices[tensor_column] = *tensor(workers.front());
    }
    const std::vector<double> sizes = mapped(workers, devices_of);
    return std::accumulate(sizes.begin(), sizes.end(), 0.0);
}

/// One server's settings, or those of a router's pools.
void take_server_info(const Reader& info, BenchmarkRun& run) {
    const auto pool = [&](const char* key) {
        return info[key].present() ? info[key].one_or_many() : std::vector<Reader>();
    };
    const bool routed = info["decode"].present() || info["prefill"].present();
    const std::vector<Reader> decoding = routed ? pool("decode") : std::vector{info};
    const std::vector<Reader> prefilling = pool("prefill");
    if (!decoding.empty()) {
        take_server(decoding.front(), run);
    }
    run.separate_pools = routed || contains(std::array{"prefill", "decode"}, words(info["disaggregation_mode"]));
    const std::optional<double> main = take_pool(decoding, "tensor_parallel", run);
    if (!prefilling.empty()) {
        run.cells["prefill_pipeline_parallel"] = words(prefilling.front()["pp_size"]);
    }
    const std::optional<double> prefill = take_pool(prefilling, "prefill_tensor_parallel", run);
    if (main && (prefill || !run.separate_pools)) {
        run.devices["chips"] = *main + prefill.value_or(0);
    }
    if (main && prefill) {
        run.devices["prefill_chips"] = *prefill;
        run.notes.push_back(say("It ran on separate pools: {} and {}",
                                counted(static_cast<double>(prefilling.size()), "prefill worker"),
                                counted(static_cast<double>(decoding.size()), "decode worker")));
    } else if (run.separate_pools) {
        run.notes.emplace_back(phrase("It ran on separate prefill and decode pools, whose sizes the file lacks"));
    }
}

/// What was measured takes the place of what the command planned.
void take_acceptance(const Reader& entry, BenchmarkRun& run) {
    const Reader accepted = either(entry, {"spec_decode_acceptance_length", "accept_length"});
    const std::optional<double> steps = positive(entry["spec_decode_num_drafts"]);
    const std::optional<double> drafted = positive(entry["spec_decode_draft_tokens"]);
    const bool drafts = !run.cell("speculation").empty() || steps || positive(accepted) > 1.0;
    if (!drafts || positive(accepted) < 1.0) {
        return;
    }
    run.acceptance_measured = true;
    run.cells["accepted_tokens"] = words(accepted);
    run.cells["speculation"] = run.cell("speculation").empty() ? "draft" : run.cell("speculation");
    if (steps && drafted) {
        // A step drafts fewer tokens near the end of an answer.
        run.cells["draft_tokens"] = fmt::format("{:.0f}", std::ceil(*drafted / *steps));
    }
}

void take_load(const Reader& entry, BenchmarkRun& run) {
    const bool replayed = words(entry["request_rate"]) == "trace";
    run.concurrency = positive(entry["max_concurrency"]);
    run.request_rate = positive(entry[replayed ? "request_throughput" : "request_rate"]);
    run.paced = replayed || run.request_rate;
    // Python's Infinity is read as null, so only the key shows that the rate was stated.
    run.all_at_once = !run.paced && !run.concurrency && contains(mapped(entry.members(), &Reader::key), "request_rate");
    if (entry["ramp_up_strategy"].present()) {
        run.flaw = phrase("its load changed as it ran");
    }
}

} // namespace

BenchmarkRun read_bench_serve(const Reader& entry) {
    const bool sglang = entry["total_output_tokens_retokenized"].present() || entry["server_info"].present();
    const double completed = entry["completed"].number(amounts);
    const bool has_means = entry["mean_ttft_ms"].present();
    BenchmarkRun run{.tool = sglang ? "SGLang" : "vllm bench serve",
                     .model = words(either(entry, {"model_id", "model"})),
                     .chip = words(either(entry, {"gpu", "chip", "accelerator", "hardware", "gpu_type"})),
                     .chips = positive(either(entry, {"num_gpus", "gpus", "gpu_count"})),
                     .completed = completed,
                     .failed = std::max(positive(entry["failed"]).value_or(0),
                                        positive(entry["num_prompts"]).value_or(0) - completed),
                     .input_tokens = entry["total_input_tokens"].number(amounts) / std::max(completed, 1.0),
                     .output_tokens = entry["total_output_tokens"].number(amounts) / std::max(completed, 1.0),
                     .output_tokens_per_s = positive(entry["output_throughput"]),
                     .ttft_ms = positive(entry[has_means ? "mean_ttft_ms" : "median_ttft_ms"]),
                     .tpot_ms = positive(has_means ? either(entry, {"mean_tpot_ms", "mean_itl_ms"})
                                                   : either(entry, {"median_tpot_ms", "median_itl_ms"})),
                     .medians = !has_means,
                     .shares_prefixes = contains(words_of(words(entry["dataset_name"])), "prefix")};
    if (entry["errors"].kind() == Node::Kind::list) {
        const auto has_cause = [](const Reader& error) { return !words(error).empty(); };
        run.failed =
            std::max(run.failed, static_cast<double>(std::ranges::count_if(entry["errors"].items(), has_cause)));
    }
    take_load(entry, run);
    const std::string backend = lower(words(entry["backend"]));
    for (const char* engine : {"vLLM", "SGLang"}) {
        if (backend.starts_with(lower(engine))) {
            run.cells["engine"] = engine;
        }
    }
    if (entry["server_info"].kind() == Node::Kind::object) {
        take_server_info(entry["server_info"], run);
    } else {
        take_engine_settings(entry, run);
    }
    for (const auto& [column, cell] : recorded_cells(entry)) {
        run.cells[column] = cell;
    }
    take_acceptance(entry, run);
    return run;
}

} // namespace ridgepoint::tool_results
