// Running a vision model on a stream of inputs: its inputs, and how a deployment performs.
#pragma once

#include "core/calibration/work_kind.h"
#include "core/workloads/inputs.h"

#include <span>

namespace ridgepoint {

struct Vision {
    static constexpr WorkKind kind = WorkKind::vision;

    std::string model; ///< An id in the library's vision models.
    NumberFormat precision = NumberFormat::int8;
    double inferences_per_s = 30;
    double latency_ms = 100;

    bool operator==(const Vision&) const = default;
};

struct VisionPerformance {
    Seconds latency;              ///< Of one inference, with any wait for its batch.
    std::optional<Joules> energy; ///< For one inference.
};

std::span<const NumberOf<Vision>> numbers_of(const Vision& work);
/// The keys of a study's entry, apart from its numbers.
Strings other_keys(const Vision& work);
/// Reads those keys, inside `guarded`.
void read_work(const Reader& entry, const ModelLibrary& models, Vision& work);
void write_work(const Vision& work, Node& entry);
Result<> check_work(const Vision& work);
Demand demand_of(const Vision& work);

} // namespace ridgepoint
