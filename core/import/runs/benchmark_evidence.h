// Turns a benchmark's results into the user's own measurements, once it is known what they ran on.
#pragma once

#include "core/import/import.h"
#include "core/import/runs/run_setup.h"

namespace ridgepoint {

/// The run to ask the user about: the first whose file leaves out something that it needs, or else the first.
const BenchmarkRun& run_to_ask_about(const ReferenceData& reference, const BenchmarkResults& results);
/// How the run was understood, and what was assumed of it.
Strings notes_on(const BenchmarkRun& run, const RunSetup& setup);

/// `answered` is that run's setup, as the user has completed it. What they changed holds for each run that the file
/// describes alike. A run that cannot be modelled is left out with a warning, unless that leaves none.
Imported as_measurements(const ReferenceData& reference, const BenchmarkResults& results, const RunSetup& answered);

} // namespace ridgepoint
