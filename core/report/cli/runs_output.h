// What the import command prints for measured runs.
#pragma once

#include "core/import/runs/benchmark_evidence.h"
#include "core/report/cli/output.h"

namespace ridgepoint {

std::string runs_output(const ReferenceData& reference, const BenchmarkResults& results, Format format);

} // namespace ridgepoint
