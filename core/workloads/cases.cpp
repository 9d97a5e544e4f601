#include "core/workloads/cases.h"

#include "core/catalog/chip_search.h"
#include "core/workloads/case_reading.h"

namespace ridgepoint {
namespace {

const Chip& chip_in(const Catalog& catalog, const Record& row) {
    row.check_width();
    return *accepted(row, "chip_id", resolve_chip(catalog, row.required_text("chip_id")));
}

} // namespace

RunTable run_table(WorkKind kind) {
    if (is_task(kind)) {
        return {"measurements/tasks.csv", "items_per_s", task_case, parameters_of<TaskTuning>};
    }
    if (kind == WorkKind::training) {
        return {"measurements/training.csv", "tokens_per_s_per_chip", training_case, parameters_of<TrainingTuning>};
    }
    return {"measurements/inference.csv", "output_tokens_per_s", serving_case, parameters_of<ServingTuning>};
}

Case read_case(const Catalog& catalog, const Estimator& estimator, WorkKind kind, const Record& row) {
    return run_table(kind).read(estimator, chip_in(catalog, row), row);
}

std::vector<Parameter> parameters_for(WorkKind kind) {
    return run_table(kind).parameters();
}

Result<Prediction> predict_row(const Catalog& catalog, const Estimator& estimator, WorkKind kind, const Record& row) {
    return guarded([&]() -> Prediction {
        const Case run = read_case(catalog, estimator, kind, row);
        const Calibration& calibration = estimator.calibration_for(run.kind.value_or(kind));
        const Evidence evidence = evidence_for(estimator, calibration.runs, *run.chip, run.traits);
        return {required(run.predict(calibration.values_for(parameters_for(kind), run.subject.groups()))),
                estimator.certainty_of(calibration, evidence.level, run.assumptions,
                                       estimator.correction_for(kind, *run.chip, run.traits)),
                evidence, run.max_requests, run.notes};
    });
}

Result<Prediction> look_up_vision_row(const Catalog& catalog, const Estimator& estimator, const Record& row) {
    return guarded([&] { return predict_vision(estimator, chip_in(catalog, row), row); });
}

} // namespace ridgepoint
