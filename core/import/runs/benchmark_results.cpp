#include "core/import/runs/benchmark_results.h"

#include "core/import/file_kind.h"
#include "core/import/runs/tool_readers.h"

namespace ridgepoint {
namespace {

/// With more failures, a run's rate says more of its timeouts than of the chip.
constexpr double most_failed_share = 0.01;

/// `recorded` is what an entry of the program's own keys alone says of the llama-bench tests that follow it.
void read_runs(const Reader& entry, std::map<std::string, std::string>& recorded, std::vector<BenchmarkRun>& runs) {
    using namespace tool_results;
    if (entry.kind() == Node::Kind::list) {
        std::ranges::for_each(entry.items(), [&](const Reader& item) { read_runs(item, recorded, runs); });
    } else if (entry["benchmarks"].present()) {
        for (const Reader& benchmark : entry["benchmarks"].items()) {
            runs.push_back(read_guidellm(benchmark, either(entry, {"args", "config"})));
        }
    } else if (entry["output_throughput"].present()) {
        runs.push_back(read_bench_serve(entry));
    } else if (entry["output_token_throughput"].present() || entry["aiperf_version"].present()) {
        runs.push_back(read_aiperf(entry));
    } else if (entry["avg_ts"].present()) {
        runs.push_back(read_llama_bench(entry));
        runs.back().cells.insert(recorded.begin(), recorded.end());
    } else if (const auto cells = recorded_cells(entry); !cells.empty() && cells.size() == entry.members().size()) {
        recorded = cells;
    } else {
        entry.refuse(phrase("is not a result of vllm bench serve, SGLang, GuideLLM, AIPerf or llama-bench"));
    }
}

/// Empty for one that is.
std::string why_no_measurement(const BenchmarkRun& run) {
    if (run.failed > most_failed_share * (run.completed + run.failed)) {
        return say("{} of its {} failed", format_exact(run.failed), counted(run.completed + run.failed, "request"));
    }
    if (!run.flaw.empty()) {
        return run.flaw;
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
        std::map<std::string, std::string> recorded;
        read_runs(Reader(values.size() == 1 ? std::move(values.front()) : Node(std::move(values)), name), recorded,
                  all);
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
