// The keys of each tool's results that say what was run.
#include "core/io/files.h"
#include "core/io/reader.h"
#include "core/report/cli/runs_output.h"
#include "tests/support/benchmarks.h"
#include "tests/support/sheets.h"

namespace ridgepoint::test {
namespace {

Reader parsed(const std::string& json) {
    return {required(parse_json(json, "output")), "output"};
}

/// The first run, as `import --as runs` prints it.
Reader printed(const std::string& results) {
    return parsed(runs_output(*reference(), required(read_benchmark_results(results, "r")), Format::json)).item(0);
}

std::string refusal_of(const std::string& results) {
    return error_of(read_benchmark_results(results, "r"));
}

std::string aiperf(const std::string& config, const std::string& metrics = "") {
    return fmt::format(R"({{"aiperf_version": "0.10.0", "request_count": {{"avg": 300}}, {}
        "request_throughput": {{"avg": 2.5}}, "input_sequence_length": {{"avg": 1000}},
        "output_sequence_length": {{"avg": 400}}, "output_token_throughput": {{"avg": 1000}},
        "inter_token_latency": {{"unit": "ms", "avg": 12}}, "input_config": {{{}}}}})",
                       metrics, config);
}

std::string aiperf_phases(const std::string& phases) {
    return aiperf(R"("models": {"items": [{"name": "Qwen/Qwen3-14B"}]}, "phases": )" + phases);
}

std::string served(const std::string& members) {
    return fmt::format(R"({{"completed": 200, "total_input_tokens": 200000, "total_output_tokens": 60000,
        "output_throughput": 1500, "mean_ttft_ms": 90, "mean_tpot_ms": 9, {}}})",
                       members);
}

std::string sglang(const std::string& server) {
    return served(R"("max_concurrency": 16, "server_info": {"model_path": "Qwen/Qwen3-14B-FP8", )" + server + "}");
}

std::string llama_bench(const std::string& gpus, const std::string& members) {
    return fmt::format(R"({{"gpu_info": "{}", "model_type": "qwen3 8B Q4_K", "n_prompt": 0, "n_gen": 64, "avg_ts": 120,
        {}}})",
                       gpus, members);
}

void on_one_h100(RunSetup& setup) {
    setup.chip_id = "nvidia-h100-sxm";
    setup.chips = std::max(setup.chips, 1.0);
}

} // namespace

TEST_CASE("AIPerf's load is that of its measured phase, however the warm-up is marked") {
    const std::string phases = GENERATE(
        R"([{"name": "first", "exclude_from_results": true, "concurrency": 2}, {"name": "main", "concurrency": 12}])",
        R"([{"name": "prime", "kind": "warmup", "concurrency": 2}, {"kind": "profiling", "concurrency": 12}])",
        R"([{"name": "profiling", "concurrency": 12}, {"name": "warmup", "concurrency": 2}])",
        R"({"warmup": {"concurrency": 2}, "profiling": {"concurrency": 12}})");
    const Reader run = printed(aiperf_phases(phases));
    CHECK(run["model_id"].text() == "qwen3-14b");
    CHECK(run["concurrency"].number() == 12);
}

TEST_CASE("An AIPerf run at a set rate, or one that replays a trace, is not taken for its cap") {
    const auto row = [](const char* phase) { return only_run(measured(aiperf_phases(phase), on_one_h100)); };
    CHECK(row(R"([{"type": "poisson", "rate": 3, "concurrency": 500}])").text("request_rate") == "3");
    CHECK(row(R"([{"type": "poisson", "rate": 3, "concurrency": 500}])").text("concurrency").empty());
    CHECK(row(R"([{"type": "fixed_schedule"}])").text("request_rate") == "2.5");
}

TEST_CASE("A run that mixes loads or models is no measurement") {
    CHECK_THAT(refusal_of(aiperf_phases(R"([{"concurrency": 4}, {"concurrency": 64}])")), has_text("load changed"));
    CHECK_THAT(refusal_of(served(R"("request_rate": "inf", "ramp_up_strategy": "linear")")), has_text("load changed"));
    CHECK_THAT(refusal_of(aiperf(R"("models": ["a", "b"])")), has_text("several models"));
}

TEST_CASE("A run whose load is unknown is asked about, and is never given one") {
    const std::string unknown = GENERATE(aiperf_phases("[]"), served(R"("model_id": "qwen3-14b")"));
    CHECK_THAT(measured(unknown, on_one_h100).errors.at(0), has_text("concurrent requests"));
    CHECK_FALSE(printed(unknown)["concurrency"].present());
    const Imported answered = measured(unknown + unknown, [](RunSetup& setup) {
        on_one_h100(setup);
        setup.concurrency = 20;
    });
    CHECK(only_run(answered).text("concurrency") == "20");
    CHECK_THAT(joined(answered.warnings, "\n"), has_text("load of run 2"));
}

TEST_CASE("With an infinite rate and no cap, all of a run's requests arrive at once") {
    const std::string rate = GENERATE("Infinity", R"("inf")");
    CHECK(only_run(measured(served(R"("model_id": "qwen3-14b", "request_rate": )" + rate), on_one_h100))
              .text("concurrency") == "200");
}

TEST_CASE("Shared prefixes are read as a cached share, or asked about") {
    const std::string load = R"("models": ["qwen3-14b"], "phases": [{"concurrency": 8}], )";
    const std::string prefixes = load + R"("datasets": [{"prefix_prompts": {"pool_size": 8, "length": 700}}])";
    CHECK_THAT(measured(aiperf(prefixes), on_one_h100).errors.at(0), has_text("cached share"));
    CHECK(only_run(measured(aiperf(prefixes, R"("usage_prompt_cache_read_tokens": {"avg": 640},)"), on_one_h100))
              .text("cached_prefix_share") == "0.64");
    CHECK(measured(aiperf(load + R"("input": {"prefix_prompt": {"length": 0}})"), on_one_h100).errors.empty());
    CHECK_THAT(measured(served(R"("model_id": "qwen3-14b", "max_concurrency": 8,
                                  "dataset_name": "generated-shared-prefix")"),
                        on_one_h100)
                   .errors.at(0),
               has_text("cached share"));
}

TEST_CASE("The pools behind an SGLang router give the model, and the chips of each") {
    const std::string worker = R"({"model_path": "Qwen/Qwen3-14B", "tp_size": 2})";
    const std::string results =
        served(fmt::format(R"("max_concurrency": 16, "server_info": {{"prefill": [{0}, {0}], "decode": [{1}]}})",
                           worker, replaced(worker, "2}", "4}")));
    const Record run = only_run(measured(results, on_one_h100));
    CHECK(run.text("model_id") == "qwen3-14b");
    CHECK(run.text("chips") == "8");
    CHECK(run.text("tensor_parallel") == "4");
    CHECK(run.text("prefill_chips") == "4");
    CHECK(run.text("prefill_tensor_parallel") == "2");
    CHECK_THAT(printed(results)["notes"].item(0).text(), has_text("2 prefill workers and 1 decode worker"));
}

TEST_CASE("The settings of one pool alone do not give a run's chips") {
    const std::string results = sglang(R"("tp_size": 4, "disaggregation_mode": "decode")");
    CHECK_FALSE(printed(results)["chips"].present());
    CHECK_THAT(measured(results, on_one_h100).errors.at(0), has_text("prefill pool"));
}

TEST_CASE("A cache of type auto has 16 bits beside FP8 weights, and one that is not modelled is asked about") {
    const auto with_cache = [](const std::string& type) { return sglang(R"("kv_cache_dtype": ")" + type + '"'); };
    CHECK(printed(with_cache("auto"))["kv_precision"].text() == "bf16");
    CHECK(printed(with_cache("fp8_e5m2"))["kv_precision"].text() == "fp8");
    CHECK(printed(with_cache("fp4_e2m1"))["kv_precision"].text() == "fp4");
    CHECK_THAT(measured(with_cache("tq3"), on_one_h100).errors.at(0), has_text("KV cache"));
    CHECK_THAT(joined(measured(sglang(R"("tp_size": 1)"), on_one_h100).warnings, "\n"), has_text("KV cache's format"));
}

TEST_CASE("The engine's quantization gives the weights' format") {
    const auto weights = [](const std::string& method) {
        return printed(served(R"("server_info": {"model_path": "m", "quantization": ")" + method +
                              R"("})"))["weight_precision"]
            .text();
    };
    CHECK(weights("modelopt_fp4") == "fp4");
    CHECK(weights("w8a8_fp8") == "fp8");
    CHECK(weights("awq_marlin") == "int4");
}

TEST_CASE("An engine's devices are turned into chips, once the chip is known") {
    const BenchmarkResults results = required(read_benchmark_results(sglang(R"("tp_size": 8)"), "r"));
    const BenchmarkRun& run = results.runs.front();
    RunSetup setup = with_chip(*reference(), run, setup_of(*reference(), run), "google-tpu-v7");
    const Record row = only_run(as_measurements(*reference(), results, setup));
    CHECK((row.text("chips") == "4" && row.text("tensor_parallel") == "4"));
    setup.chips = 12;
    setup = with_chip(*reference(), run, setup, "aws-trainium2");
    CHECK((setup.chips == 12 && setup.replica_chips == 2));
    CHECK(printed(served(R"("chip": "aws-trainium2", "tp": "64")"))["tensor_parallel"].number() == 16);
    CHECK_THAT(measured(replaced(sglang(R"("tp_size": 1)"), "\"max_c", R"("gpu": "amd-mi250", "max_c)")).errors.at(0),
               has_text("only some of a chip's devices"));
}

TEST_CASE("A measured acceptance length takes the place of the planned one") {
    const std::string counts = R"("spec_decode_acceptance_length": 1.4, "spec_decode_num_drafts": 1000,
                                  "spec_decode_draft_tokens": 2990)";
    const std::string planned = R"("ridgepoint_speculation": "eagle", "ridgepoint_accepted_tokens": "2.7")";
    const Reader run = printed(served(planned + "," + counts));
    CHECK(run["accepted_tokens"].number() == 1.4);
    CHECK(run["draft_tokens"].number() == 3);
    CHECK(printed(served(counts))["speculation"].text() == "draft");
    CHECK_THAT(printed(served(planned))["notes"].item(0).text(), has_text("no measured acceptance"));
    const Reader own_layers = printed(sglang(R"("speculative_algorithm": "EAGLE", "speculative_num_steps": 2)"));
    CHECK((own_layers["speculation"].text() == "mtp" && own_layers["draft_tokens"].number() == 2));
}

TEST_CASE("llama-bench's chips are the GPUs that held the model, not all that are present") {
    const auto [gpus, members, chips] = GENERATE(table<std::string, std::string, double>(
        {{"RTX 4090, RTX 4090", R"("devices": "CUDA1")", 1},
         {"RTX 3090, RTX 4090", R"("devices": "CUDA1")", 1},
         {"RTX 3090, RTX 4090, RTX 4090", R"("devices": "CUDA1/CUDA2")", 2},
         {"RTX 3090, RTX 4090", R"("split_mode": "none", "main_gpu": 1)", 1},
         {"RTX 3090, RTX 4090", R"("devices": "CUDA1/CUDA0", "split_mode": "none", "main_gpu": 0)", 1},
         {"RTX 3090, RTX 4090, RTX 4090", R"("tensor_split": "0.00/1.00")", 1},
         {"RTX 4090, RTX 4090", R"("devices": "auto", "tensor_split": "0.00")", 2},
         {"AMD Radeon 890M, RTX 4090", R"("devices": "auto")", 1},
         {"Intel(R) UHD Graphics 770, RTX 4090", R"("devices": "auto")", 1},
         {"RTX 4090, RTX 4090", R"("backends": "CUDA,Vulkan", "devices": "Vulkan0")", 1}}));
    CAPTURE(gpus, members);
    const Record run = only_run(measured(llama_bench(gpus, members)));
    CHECK(run.text("chip_id") == "nvidia-rtx-4090");
    CHECK(run.number("chips", {1, 9}) == chips);
    CHECK(run.number("pipeline_parallel", {1, 9}) == chips);
}

TEST_CASE("A llama-bench run whose GPUs were idle, or cannot be told apart, is not counted as theirs") {
    CHECK_THAT(refusal_of(llama_bench("RTX 4090", R"("devices": "none")")), has_text("on the host"));
    CHECK_THAT(measured(llama_bench("", R"("backends": "BLAS")"), on_one_h100).errors.at(0), has_text("CPU alone"));
    CHECK_THAT(refusal_of(llama_bench("Intel(R) Arc(TM) A770 Graphics, RTX 4090", R"("main_gpu": 0)")),
               has_text("different kinds"));
    CHECK_THAT(measured(llama_bench("RTX 4090, RTX 4090", R"("backends": "CUDA,Vulkan")")).errors.at(0),
               has_text("how many chips"));
}

TEST_CASE("llama-bench's cache types are read") {
    const auto cache = [](const char* members) { return only_run(measured(llama_bench("RTX 4090", members))); };
    CHECK(cache(R"("type_k": "q8_0", "type_v": "q8_0")").text("kv_precision") == "int8");
    CHECK(cache(R"("type_k": "q4_0", "type_v": "q4_0")").text("kv_precision") == "int4");
    CHECK(cache(R"("type_k": "f16", "type_v": "f16")").text("kv_precision") == "fp16");
    CHECK_THAT(printed(llama_bench("RTX 4090", R"("type_k": "q8_0", "type_v": "f16")"))["notes"].item(0).text(),
               has_text("keys' format"));
}

TEST_CASE("A sheet's runs are printed under the keys of a benchmark's") {
    const auto keys = [](const Reader& run) { return mapped(run.members(), &Reader::key); };
    const auto output = [](const char* sheet, Format format) {
        return runs_output(*reference(), imported(sheet).data, format);
    };
    const char* serving = "chip_id,chips,model_id,input_tokens,output_tokens,concurrency,output_tokens_per_s,tpot_ms\n"
                          "L40S,1,Qwen3 8B,600,150,8,310.5,24\nL40S,2,qwen3-8b,600,150,max,2900,\n";
    const Reader runs = parsed(output(serving, Format::json));
    REQUIRE(runs.size() == 2);
    const Reader first = runs.item(0);
    CHECK(keys(first) == keys(printed(sglang(R"("tp_size": 1)"))));
    CHECK((first["chip"].text() == "nvidia-l40s" && first["model_id"].text() == "qwen3-8b"));
    CHECK((first["concurrency"].number() == 8 && first["output_tokens_per_s"].number() == 310.5));
    CHECK((runs.item(1)["run"].number() == 2 && !runs.item(1)["tpot_ms"].present()));
    CHECK(output(serving, Format::csv)
              .starts_with("run,tool,model,model_id,chip,chips,input_tokens,output_tokens,output_tokens_per_s,ttft_ms,"
                           "tpot_ms,latencies,concurrency,request_rate,"));
    CHECK_THAT(output(serving, Format::text), has_text("310.5"));

    const char* training =
        "chip_id,chips,model_id,sequence_length,tokens_per_s_per_chip\nH100 SXM,8,qwen3-8b,4096,8100\n";
    const Reader trained = parsed(output(training, Format::json)).item(0);
    CHECK(keys(trained) == keys(first));
    CHECK((trained["kind"].text() == "training" && trained["tokens_per_s_per_chip"].number() == 8100));
    CHECK_FALSE(trained["input_tokens"].present());
}

TEST_CASE("The shared results that were once misread give their right readings") {
    const auto folder = shared_file("faults/files");
    if (!folder) {
        return;
    }
    const auto run = [&](const std::string& name) { return printed(required(read_file(*folder + "/" + name))); };
    CHECK(run("aiperf-0.10.json")["model_id"].text() == "qwen3-32b");
    CHECK(run("aiperf-0.10.json")["concurrency"].number() == 24);
    CHECK(run("sglang-separate-pools.jsonl")["model_id"].text() == "qwen3-8b");
    CHECK(run("sglang-separate-pools.jsonl")["prefill_chips"].number() == 1);
    for (const char* name : {"llama-bench-one-of-two-gpus.json", "llama-bench-idle-integrated-gpu.json"}) {
        CHECK(run(name)["chip"].text() == "nvidia-rtx-4090");
        CHECK(run(name)["chips"].number() == 1);
        CHECK(run(name)["kv_precision"].text() == "int8");
    }
}

} // namespace ridgepoint::test
