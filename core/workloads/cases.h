// A row of a table of runs, read into a question for an estimator. Measured columns are never read here.
#pragma once

#include "core/base/translation.h"
#include "core/calibration/estimator.h"
#include "core/calibration/measurement.h"
#include "core/calibration/work_kind.h"

#include <functional>

namespace ridgepoint {

/// Where one kind's runs are, and how they are read.
struct RunTable {
    const char* path;
    const char* rate_column;
    Case (*read)(const Estimator&, const Chip&, const Record&);
    std::vector<Parameter> (*parameters)();
    Calibration Estimator::* calibration;
};

RunTable run_table(WorkKind kind);

/// Inside `guarded`: a bad cell is rejected by its line and column.
Case read_case(const Catalog& catalog, const Estimator& estimator, WorkKind kind, const Record& row);

std::vector<Parameter> parameters_for(WorkKind kind);
const Calibration& calibration_for(const Estimator& estimator, WorkKind kind);

struct Prediction {
    Readings readings;
    Certainty certainty;
    Evidence evidence;
    std::optional<double> max_requests;
    Strings notes;
};

/// Its rate is in output tokens a second, tokens a second for each chip, or inferences a second.
Result<Prediction> predict_row(const Catalog& catalog, const Estimator& estimator, WorkKind kind, const Record& row);

} // namespace ridgepoint
