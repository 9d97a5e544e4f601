// Work that comes in items, each a fixed amount: texts, clips, pictures, frames and a recommender's samples.
#pragma once

#include "core/workloads/inputs.h"

#include <span>

namespace ridgepoint {

/// `numbers_of` says which of the numbers each kind has.
struct Task : ItemSize {
    WorkKind kind = WorkKind::vision;
    TaskModel model;
    NumberFormat precision = NumberFormat::fp16;
    double items_per_s = 1;
    double streams = 0; ///< Of video or of speech. Unless zero, it takes the place of the next and of the rate.
    double audio_hours_per_day = 0; ///< Unless zero, it takes the place of the rate.
    double items_per_day = 0;       ///< The same.
    double frames_per_s = 30;       ///< In one stream.
    double latency_ms = 0;          ///< Zero for no limit.

    /// Items, at the peak, or the mean for a volume.
    PerSecond rate() const;

    bool operator==(const Task&) const = default;
};

/// With its kind's defaults, and no model.
Task blank_task(WorkKind kind);

struct TaskPerformance {
    Seconds latency;              ///< Of one item, with any wait for its batch.
    std::optional<Joules> energy; ///< For one item.
    double speed = 0;             ///< Of one chip, in its kind's `speed_unit`.
    double batch = 1;
};

/// How one kind's items are spoken of.
struct ItemWords {
    Phrase per_second; ///< "images a second".
    Phrase rate_unit;  ///< "images/s".
    Phrase speed_unit; ///< The one in which a chip's speed is usually given.
};

ItemWords item_words(WorkKind kind);
/// A rate of items, in the kind's `speed_unit`.
double speed_of(const Task& work, PerSecond items);

std::span<const NumberOf<Task>> numbers_of(const Task& work);
Strings unused_numbers(const Task& work);
/// Turns a daily volume into the peak rate of a load whose mean is that share of its peak.
void convert_volume(Task& work, double mean_share);
/// The keys of a study's entry, apart from its numbers.
Strings other_keys(const Task& work);
/// Reads those keys, inside `guarded`.
void read_work(const Reader& entry, const ModelLibrary& models, Task& work);
void write_work(const Task& work, Node& entry);
Result<> check_work(const Task& work);
Demand demand_of(const Task& work);

} // namespace ridgepoint
