// A row of a table of runs, read into a question for an estimator. Measured columns are never read here.
#pragma once

#include "core/base/translation.h"
#include "core/calibration/estimator.h"
#include "core/calibration/measurement.h"
#include "core/models/work_kind.h"

#include <functional>

namespace ridgepoint {

/// Where one kind's runs are, and how they are read.
struct RunTable {
    const char* path;
    const char* rate_column;
    Case (*read)(const Estimator&, const Chip&, const Record&);
    std::vector<Parameter> (*parameters)();
};

RunTable run_table(WorkKind kind);

/// Inside `guarded`: a bad cell is rejected by its line and column.
Case read_case(const Catalog& catalog, const Estimator& estimator, WorkKind kind, const Record& row);

std::vector<Parameter> parameters_for(WorkKind kind);

struct Prediction {
    Readings readings;
    Certainty certainty;
    Evidence evidence;
    std::optional<double> max_requests;
    Strings notes;
};

/// By the formula alone. Its rate is in output tokens a second, tokens a second for each chip, or items a second.
/// Any kind of task stands for them all, since a row's model says which it is.
Result<Prediction> predict_row(const Catalog& catalog, const Estimator& estimator, WorkKind kind, const Record& row);
/// The same for a vision model, but from a published run where there is one.
Result<Prediction> look_up_vision_row(const Catalog& catalog, const Estimator& estimator, const Record& row);

} // namespace ridgepoint
