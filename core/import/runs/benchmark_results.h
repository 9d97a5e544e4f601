// The results that benchmark tools save: vllm bench serve, SGLang, GuideLLM, AIPerf and llama-bench.
#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <map>
#include <optional>

namespace ridgepoint {

/// The start of the keys in which the program's own commands record what was run. A run's column follows it.
inline constexpr std::string_view own_key_start = "ridgepoint_";

/// As its file gives it. What the file lacks is empty.
struct BenchmarkRun {
    std::size_t number = 0; ///< Its place in the file, from 1.
    std::string tool;
    std::string model;
    std::string model_file;   ///< A second clue to the model.
    std::string quantization; ///< In the engine's words, as is the next.
    std::string cache_type;
    std::string chip;
    std::optional<double> chips;
    std::optional<double> concurrency;
    std::optional<double> request_rate; ///< Nothing where requests were sent as fast as they could be.
    bool paced = false;                 ///< The rate set the load, and any concurrency is only a cap or a mean.
    bool all_at_once = false;           ///< The file says that there was neither a rate nor a cap.
    double completed = 0;
    double failed = 0;
    double input_tokens = 0; ///< The real means, as is the next. One of them is zero for a run of one phase.
    double output_tokens = 0;
    std::optional<double> output_tokens_per_s;
    std::optional<double> ttft_ms;
    std::optional<double> tpot_ms;
    bool medians = false;      ///< Those two are not means.
    double context_tokens = 0; ///< Already in the cache when it began.
    std::optional<double> layers_on_chip;
    bool on_cpu = false;
    bool separate_pools = false;
    bool shares_prefixes = false;
    bool acceptance_measured = false;
    std::map<std::string, std::string> cells; ///< Any other columns of a run that the file settles.
    /// The columns that it gives in the engine's devices, of which a chip may have several.
    std::map<std::string, double> devices;
    std::string flaw; ///< Why it is no measurement, where only its tool's reader can tell.
    Strings notes;    ///< How the file was understood, where that is not obvious.

    bool states_load() const { return paced ? request_rate.has_value() : concurrency || all_at_once; }
    std::string cell(const std::string& column) const { return cells.contains(column) ? cells.at(column) : ""; }
};

struct BenchmarkResults {
    std::vector<BenchmarkRun> runs; ///< Never empty.
    Strings left_out;               ///< A sentence for each run that is no measurement.
};

/// `name` is how an error refers to the bytes.
Result<BenchmarkResults> read_benchmark_results(std::string_view bytes, const std::string& name);

} // namespace ridgepoint
