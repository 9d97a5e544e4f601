// What the import command prints for measured runs.
#pragma once

#include "core/import/runs/benchmark_evidence.h"
#include "core/report/cli/output.h"

namespace ridgepoint {

std::string runs_output(const ReferenceData& reference, const BenchmarkResults& results, Format format);
/// The runs of a sheet, under the same keys.
std::string runs_output(const ReferenceData& reference, const UserData& sheet, Format format);

} // namespace ridgepoint
