// How long one replica takes over a batch of items, and whether it fits. docs/estimates.md gives the equations.
#pragma once

#include "core/calibration/task_runs.h"
#include "core/workloads/serving/replica.h"

namespace ridgepoint {

struct BatchEstimate {
    PerSecond rate;
    StepTime time; ///< Of the whole batch.
};

/// One copy of a model, on one chip or shared among several.
class TaskReplica {
public:
    /// The machine must have a rate for that precision.
    TaskReplica(const Machine& machine, const TaskModel& model, const ItemSize& size, NumberFormat precision,
                double chips);

    const ItemWork& work() const { return work_; }
    /// On one chip. The cache is a recommender's table.
    MemoryUse memory(double batch) const;
    /// The largest batch that fits and still helps. Under 1, it cannot run.
    double largest_batch() const;
    BatchEstimate estimate(const TaskTuning& tuning, double batch, bool tuned = true) const;

private:
    StepTime one_pass(const TaskTuning& tuning, double batch, bool tuned) const;
    StepTime one_output_token(const TaskTuning& tuning, double batch, bool tuned) const;
    Seconds reading(Bytes bytes, double efficiency) const;
    Bytes all_weights() const;

    const Machine& machine_;
    const TaskModel& model_;
    ItemWork work_;
    Arithmetic arithmetic_;
    OpsPerSecond wide_peak_; ///< For what stays at 16 bits, where the chip has them.
    Bytes weight_;           ///< One.
    Bytes table_;
    double chips_;
    bool sharded_ = false; ///< The weights do not fit on one chip, so each pass gathers them.
};

/// Whether several chips can share one item: a transformer's picture by its tokens, or a recommender by its table.
bool can_split(const TaskModel& model);

} // namespace ridgepoint
