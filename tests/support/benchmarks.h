// Benchmark results read as the window reads them.
#pragma once

#include "core/import/runs/benchmark_evidence.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

/// `answer` fills in what the user would.
inline Imported measured(const std::string& json, const std::function<void(RunSetup&)>& answer = {}) {
    const BenchmarkResults results = required(read_benchmark_results(json, "results"));
    RunSetup setup = setup_of(*reference(), run_to_ask_about(*reference(), results));
    if (answer) {
        answer(setup);
    }
    return as_measurements(*reference(), results, setup);
}

/// The one measurement of such an import.
inline Record only_run(const Imported& imported) {
    CAPTURE(imported.errors);
    REQUIRE(imported.data.runs.size() == 1);
    return record_of(imported.data.runs.front());
}

} // namespace ridgepoint::test
