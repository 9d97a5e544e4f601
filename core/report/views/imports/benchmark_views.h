// What was found in a benchmark's results, as tables.
#pragma once

#include "core/import/import.h"
#include "core/import/runs/benchmark_results.h"
#include "core/report/spec/table_spec.h"

namespace ridgepoint {

/// As the file gives them.
TableSpec benchmark_table(const BenchmarkResults& results);
/// Those that can be used, each against its estimate.
TableSpec measurements_table(const Catalog& catalog, const Imported& imported);

} // namespace ridgepoint
