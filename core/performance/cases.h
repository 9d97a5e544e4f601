// A row of a table of runs, read into a question for an estimator. Measured columns are never read here.
#pragma once

#include "core/base/translation.h"
#include "core/performance/estimator.h"

#include <functional>

namespace ridgepoint {

enum class RunKind { serving, training, vision };
constexpr auto names_of(RunKind /*tag*/) {
    return std::to_array<Named<RunKind>>({{RunKind::serving, "inference", Phrase("Serving")},
                                          {RunKind::training, "training", Phrase("Training")},
                                          {RunKind::vision, "vision", Phrase("Vision")}});
}

struct Case {
    const Chip* chip = nullptr;
    std::string model;
    std::string summary; ///< "8 chips, FP8, 1,000 in and 1,000 out, 64 at once".
    Subject subject;
    /// Requests in flight, or chips in training: how far the run vouches for larger ones.
    double batch = 1;
    Strings assumptions;
    /// The run's rate under some values of the parameters. An error says why it cannot run.
    std::function<Result<double>(std::span<const double>)> predict;
};

/// Inside `guarded`: a bad cell is rejected by its line and column.
Case read_case(const Catalog& catalog, const Estimator& estimator, RunKind kind, const Record& row);

std::vector<Parameter> parameters_for(RunKind kind);
const Calibration& calibration_for(const Estimator& estimator, RunKind kind);

struct Prediction {
    double value = 0;
    Certainty certainty;
};

/// Output tokens a second, tokens a second for each chip, or inferences a second.
Result<Prediction> predict_row(const Catalog& catalog, const Estimator& estimator, RunKind kind, const Record& row);

} // namespace ridgepoint
