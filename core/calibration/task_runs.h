// Published runs of the work that comes in items. They show what software exists, and stand in for an estimate.
#pragma once

#include "core/models/model_library.h"

namespace ridgepoint {

/// How a model is run.
struct TaskSetup {
    ItemSize size;
    NumberFormat precision = NumberFormat::fp16;
    std::optional<double> batch; ///< Items in flight on all the chips. Nothing for as many as help.
    double chips = 1;
    std::string engine; ///< Empty for the chip's best.
};

struct TaskRun {
    std::string id;
    std::string chip;
    std::string model;
    WorkKind kind = WorkKind::vision;
    TaskSetup setup;
    PerSecond rate;
    std::optional<Seconds> latency; ///< Of one batch.
    bool typical = false;           ///< Tuned, fully described, and on the whole chip.
    std::string source;
    std::string note;
};

struct Estimator;

/// Inside `guarded`.
TaskSetup read_task_setup(const Record& row, const Chip& chip, const TaskModel& model);
std::vector<TaskRun> read_task_runs(const DataFile& file, const Catalog& catalog, const Estimator& estimator);

} // namespace ridgepoint
