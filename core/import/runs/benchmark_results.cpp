#include "core/import/runs/benchmark_results.h"

#include "core/base/numbers.h"
#include "core/import/file_kind.h"
#include "core/io/reader.h"

namespace ridgepoint {
namespace {

constexpr Range amounts{0, 1e12};
/// With more failures, a run's rate says more of its timeouts than of the chip.
constexpr double most_failed_share = 0.01;

/// Nothing for zero, which is what the tools write where they measured nothing, and for a word such as "inf".
std::optional<double> positive(const Reader& entry) {
    if (entry.kind() == Node::Kind::text) {
        const Result<double> number = parse_number_in(entry.text(), amounts);
        return number && *number > 0 ? std::optional(*number) : std::nullopt;
    }
    return entry.number_or(0, amounts) > 0 ? std::optional(entry.number()) : std::nullopt;
}

/// The first of them that is there.
Reader either(const Reader& entry, std::initializer_list<std::string_view> keys) {
    const auto* key = first_where(keys, [&](std::string_view each) { return entry[each].present(); });
    return entry[key ? *key : *keys.begin()];
}

std::string words(const Reader& entry) {
    if (entry.kind() == Node::Kind::number) {
        return fmt::format("{}", entry.number());
    }
    return entry.kind() == Node::Kind::text ? shortened(entry.text(), 300) : "";
}

void take_sglang_server(const Reader& server, BenchmarkRun& run) {
    const auto ways = [&](const char* key) { return positive(server[key]).value_or(1); };
    // With data-parallel attention, its copies are within the tensor group.
    const bool attention_parallel = server["enable_dp_attention"].flag_or();
    run.model = words(server["model_path"]);
    if (server["tp_size"].present()) {
        run.chips = ways("tp_size") * ways("pp_size") * (attention_parallel ? 1 : ways("dp_size"));
    }
    run.cells["tensor_parallel"] = words(server["tp_size"]);
    run.cells["pipeline_parallel"] = words(server["pp_size"]);
    run.cells["attention_data_parallel"] = attention_parallel ? "yes" : "";
    run.cells["weight_precision"] = words(server["quantization"]) == "fp8" ? "fp8" : "";
    run.cells["kv_precision"] = words(server["kv_cache_dtype"]).starts_with("fp8") ? "fp8" : "";
    run.cells["speculation"] = server["speculative_algorithm"].present() ? "eagle" : "";
}

/// SGLang's benchmark began as vLLM's, and keeps most of its keys.
BenchmarkRun read_bench_serve(const Reader& entry) {
    const bool sglang = entry["total_output_tokens_retokenized"].present() || entry["server_info"].present();
    const double completed = entry["completed"].number(amounts);
    const bool has_means = entry["mean_ttft_ms"].present();
    BenchmarkRun run{.tool = sglang ? "SGLang" : "vllm bench serve",
                     .model = words(either(entry, {"model_id", "model"})),
                     .chip = words(either(entry, {"gpu", "chip", "accelerator", "hardware", "gpu_type"})),
                     .chips = positive(either(entry, {"num_gpus", "gpus", "gpu_count"})),
                     .concurrency = positive(entry["max_concurrency"]),
                     .request_rate = positive(entry["request_rate"]),
                     .completed = completed,
                     .failed = std::max(positive(entry["failed"]).value_or(0),
                                        positive(entry["num_prompts"]).value_or(0) - completed),
                     .input_tokens = entry["total_input_tokens"].number(amounts) / std::max(completed, 1.0),
                     .output_tokens = entry["total_output_tokens"].number(amounts) / std::max(completed, 1.0),
                     .output_tokens_per_s = positive(entry["output_throughput"]),
                     .ttft_ms = positive(entry[has_means ? "mean_ttft_ms" : "median_ttft_ms"]),
                     .tpot_ms = positive(has_means ? either(entry, {"mean_tpot_ms", "mean_itl_ms"})
                                                   : either(entry, {"median_tpot_ms", "median_itl_ms"})),
                     .medians = !has_means};
    if (entry["errors"].kind() == Node::Kind::list) {
        const auto has_cause = [](const Reader& error) { return !words(error).empty(); };
        run.failed =
            std::max(run.failed, static_cast<double>(std::ranges::count_if(entry["errors"].items(), has_cause)));
    }
    run.paced = run.request_rate.has_value();
    const std::string backend = lower(words(entry["backend"]));
    for (const char* engine : {"vLLM", "SGLang"}) {
        if (backend.starts_with(lower(engine))) {
            run.cells["engine"] = engine;
        }
    }
    if (entry["server_info"].kind() == Node::Kind::object) {
        take_sglang_server(entry["server_info"], run);
    }
    if (positive(entry["accept_length"]) > 1.0) {
        run.cells["accepted_tokens"] = words(entry["accept_length"]);
    }
    for (const Reader& member : entry.members()) {
        if (member.key().starts_with(own_key_start)) {
            run.cells[member.key().substr(own_key_start.size())] = words(member);
        }
    }
    return run;
}

BenchmarkRun read_guidellm(const Reader& entry) {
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
            .tpot_ms = mean("inter_token_latency_ms")};
}

BenchmarkRun read_aiperf(const Reader& entry) {
    const auto mean = [&](const char* key) { return positive(entry[key]["avg"]); };
    const auto milliseconds = [&](const char* key) {
        if (entry[key].present()) {
            entry[key]["unit"].one_of({"ms"});
        }
        return mean(key);
    };
    const Reader config = entry["input_config"];
    const Reader models = config["endpoint"]["model_names"];
    const std::optional<double> rate = positive(config["loadgen"]["request_rate"]);
    return {.tool = "AIPerf",
            .model = models.size() > 0 ? words(models.item(0)) : "",
            .concurrency = positive(config["loadgen"]["concurrency"]),
            .request_rate = rate,
            .paced = rate.has_value(),
            .completed = mean("request_count").value_or(0),
            .failed = mean("error_request_count").value_or(0),
            .input_tokens = mean("input_sequence_length").value_or(0),
            .output_tokens = mean("output_sequence_length").value_or(0),
            .output_tokens_per_s = mean("output_token_throughput"),
            .ttft_ms = milliseconds("time_to_first_token"),
            .tpot_ms = milliseconds("inter_token_latency")};
}

/// Each run times one user's prompt, or answer, or both together.
BenchmarkRun read_llama_bench(const Reader& entry) {
    const Strings gpus = mapped(split(words(entry["gpu_info"]), ','),
                                [](const std::string& name) { return std::string(trimmed(name)); });
    const double each_ms = 1000 * (entry["n_prompt"].number(amounts) + entry["n_gen"].number(amounts)) /
                           entry["avg_ts"].number({1e-6, 1e12});
    const Reader host_cache = entry["no_kv_offload"];
    const bool partly_on_host =
        positive(entry["n_cpu_moe"]).has_value() ||
        words(entry["tensor_buft_overrides"]).find("CPU") != std::string::npos ||
        (host_cache.kind() == Node::Kind::number ? host_cache.number() != 0 : host_cache.flag_or());
    const double layers = entry["n_gpu_layers"].number_or(-1, {-1e6, 1e6});
    BenchmarkRun run{.tool = "llama-bench",
                     .model = words(entry["model_type"]),
                     .chip = gpus.front(),
                     .chips = words(entry["split_mode"]) == "none" ? 1 : static_cast<double>(gpus.size()),
                     .concurrency = 1,
                     .completed = 1,
                     .input_tokens = entry["n_prompt"].number(amounts),
                     .output_tokens = entry["n_gen"].number(amounts),
                     .context_tokens = entry["n_depth"].number_or(0, amounts),
                     .layers_on_chip = layers < 0 ? std::nullopt : std::optional(layers),
                     .cells = {{"engine", "llama.cpp"}}};
    run.mixed_chips = run.chips > 1.0 && std::ranges::adjacent_find(gpus, std::not_equal_to()) != gpus.end();
    run.layers_on_chip = partly_on_host ? 0 : run.layers_on_chip;
    if (run.output_tokens == 0) {
        run.ttft_ms = each_ms;
    } else if (run.input_tokens == 0) {
        run.output_tokens_per_s = positive(entry["avg_ts"]);
        run.tpot_ms = each_ms / run.output_tokens;
    } else {
        run.output_tokens_per_s = run.output_tokens / each_ms * 1000;
    }
    const std::string file = words(entry["model_filename"]);
    run.model_file = file.substr(file.find_last_of("/\\") + 1);
    return run;
}

void read_runs(const Reader& entry, std::vector<BenchmarkRun>& runs) {
    if (entry.kind() == Node::Kind::list) {
        std::ranges::for_each(entry.items(), [&](const Reader& item) { read_runs(item, runs); });
    } else if (entry["benchmarks"].present()) {
        append(runs, mapped(entry["benchmarks"].items(), read_guidellm));
    } else if (entry["output_throughput"].present()) {
        runs.push_back(read_bench_serve(entry));
    } else if (entry["output_token_throughput"].present() || entry["aiperf_version"].present()) {
        runs.push_back(read_aiperf(entry));
    } else if (entry["avg_ts"].present()) {
        runs.push_back(read_llama_bench(entry));
    } else {
        entry.refuse(phrase("is not a result of vllm bench serve, SGLang, GuideLLM, AIPerf or llama-bench"));
    }
}

/// Empty for one that is.
std::string why_no_measurement(const BenchmarkRun& run) {
    if (run.failed > most_failed_share * (run.completed + run.failed)) {
        return say("{} of its {} failed", format_exact(run.failed), counted(run.completed + run.failed, "request"));
    }
    if (run.mixed_chips) {
        return phrase("it ran on chips of different kinds");
    }
    const bool prompts_alone =
        run.output_tokens == 0 && run.input_tokens > 0 && run.ttft_ms && run.tool == "llama-bench";
    return run.completed > 0 && (prompts_alone || (run.output_tokens > 0 && run.output_tokens_per_s))
               ? ""
               : phrase("it gave no output");
}

} // namespace

Result<BenchmarkResults> read_benchmark_results(std::string_view bytes, const std::string& name) {
    return guarded([&] {
        if (kind_of(bytes) != FileKind::benchmark) {
            reject("{}: it is {}, not the JSON of vllm bench serve, SGLang, GuideLLM, AIPerf or llama-bench", name,
                   trimmed(bytes).empty() ? phrase("empty") : noun_for_file(bytes));
        }
        // These hold something for each request or token, and can run to millions of values.
        const Strings details{"itls",        "ttfts",          "generated_texts",
                              "input_lens",  "output_lens",    "requests",
                              "start_times", "percentiles",    "cumulative_distribution_function",
                              "pdf",         "internal_states"};
        std::vector<Node> values = required(parse_json_values(bytes, name, details));
        std::vector<BenchmarkRun> all;
        read_runs(Reader(values.size() == 1 ? std::move(values.front()) : Node(std::move(values)), name), all);
        BenchmarkResults results;
        for (std::size_t number = 0; BenchmarkRun& run : all) {
            run.number = ++number;
            std::erase_if(run.cells, [](const auto& cell) { return cell.second.empty(); });
            if (const std::string why = why_no_measurement(run); why.empty()) {
                results.runs.push_back(std::move(run));
            } else {
                results.left_out.push_back(say("Run {} is no measurement: {}", run.number, why));
            }
        }
        if (results.runs.empty()) {
            reject("{}: {}", name,
                   all.empty() ? phrase("it holds no run") : joined(first_of(results.left_out, 5), ". "));
        }
        return results;
    });
}

} // namespace ridgepoint
