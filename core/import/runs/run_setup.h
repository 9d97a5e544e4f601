// What a benchmark ran on and how, as far as its file says, in the catalog's terms.
#pragma once

#include "core/import/runs/benchmark_results.h"
#include "core/reference/user_data.h"

namespace ridgepoint {

/// What a run needs beside its results. Each is empty or zero where it is not known.
struct RunSetup {
    std::string chip_id;
    std::string model_id;
    double chips = 0;
    double replica_chips = 0; ///< Without it, the fastest layout is assumed.
    double prefill_chips = 0; ///< A part of `chips`.
    std::string precision;    ///< Without it, the model's own.
    std::string kv_precision; ///< Without it, the one that estimates assume for the engine.
    std::string engine;       ///< Without it, the chip's best-supported.
    double concurrency = 0;   ///< Only for a run whose file does not state its load.
    std::optional<double> cached_share;

    bool operator==(const RunSetup&) const = default;
};

/// As far as the file says.
RunSetup setup_of(const ReferenceData& reference, const BenchmarkRun& run);
/// The same on the given chip, into which the file's counts of devices are turned.
RunSetup setup_on(const ReferenceData& reference, const BenchmarkRun& run, const std::string& chip_id);
/// On another chip. The counts that came from the file follow it, and those that the user changed are kept.
RunSetup with_chip(const ReferenceData& reference, const BenchmarkRun& run, RunSetup setup, const std::string& chip_id);

/// What the user must still say of the run, as a request to them. Empty if there is nothing.
std::string question_about(const BenchmarkRun& run, const RunSetup& setup);
/// As a row of a table of runs.
OwnRun own_run_of(const ReferenceData& reference, const BenchmarkRun& run, const RunSetup& setup);

} // namespace ridgepoint
