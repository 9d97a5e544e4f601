// Turns a benchmark's results into the user's own measurements, once it is known what they ran on.
#pragma once

#include "core/import/import.h"
#include "core/import/runs/benchmark_results.h"

namespace ridgepoint {

/// What a run needs beside its results. Each is empty or zero where it is not known.
struct RunSetup {
    std::string chip_id;
    std::string model_id;
    double chips = 0;
    double replica_chips = 0; ///< Without it, the fastest layout is assumed.
    std::string precision;    ///< Without it, the model's own.
    std::string engine;       ///< Without it, the chip's best-supported.

    bool operator==(const RunSetup&) const = default;
};

/// As far as the file says.
RunSetup setup_of(const ReferenceData& reference, const BenchmarkRun& run);
/// The run to ask the user about: the first whose file leaves out something that it needs, or else the first.
const BenchmarkRun& run_to_ask_about(const ReferenceData& reference, const BenchmarkResults& results);

/// `answered` is that run's setup, as the user has completed it. What they changed holds for each run that the file
/// describes alike. A run that cannot be modelled is left out with a warning, unless that leaves none.
Imported as_measurements(const ReferenceData& reference, const BenchmarkResults& results, const RunSetup& answered);

} // namespace ridgepoint
