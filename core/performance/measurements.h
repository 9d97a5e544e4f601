// The published measurements in data/measurements, each with the case that it measures.
#pragma once

#include "core/performance/cases.h"

namespace ridgepoint {

struct Measurement {
    std::string id;
    std::string source;
    std::string note;
    /// Counts towards accuracy. The others are untuned, incomplete or of one phase only.
    bool scored = false;
    bool prefill_only = false;
    double value = 0;
    const Chip* chip = nullptr;
    Result<Case> run; ///< An error says why the row cannot be modelled.
};

/// Inside `guarded`.
double measured_rate(const Record& row, RunKind kind);
/// Inside `guarded`.
std::vector<Measurement> read_measurements(const DataFiles& files, const Catalog& catalog, const Estimator& estimator,
                                           RunKind kind);

} // namespace ridgepoint
