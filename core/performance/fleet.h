// How many of one chip a workload needs, or why no number will do.
#pragma once

#include "core/performance/estimator.h"
#include "core/performance/serving.h"
#include "core/workload/workload.h"

namespace ridgepoint {

/// One batch size on the trade between a user's speed and the chip's total.
struct TradePoint {
    PerSecond per_user;
    PerSecond per_chip;
};

struct Fleet {
    enum class Outcome { sized, infeasible, unknown };

    const Chip* chip = nullptr;
    Outcome outcome = Outcome::unknown;
    /// Follows the chip's name, and ends with the nearest fix. Empty when sized.
    std::string reason;

    double count = 0;  ///< In units that can be had, with headroom and spares.
    Range count_range; ///< At the fast and slow ends of the estimate's range.
    double needed = 0; ///< Before rounding up to servers, and without spares.
    Certainty certainty;
    std::string software;
    std::string layout;
    std::string limit; ///< What most of the time goes to.
    Strings notes;
    std::string source; ///< Of the measurement that a vision figure rests on.

    /// Output tokens, training tokens or inferences, with the fleet as full as the targets allow.
    PerSecond rate_per_chip;
    OpsPerSecond useful_rate; ///< The work that the workload itself needs, over the whole fleet.
    std::optional<MemoryUse> memory;

    Seconds latency; ///< To the first token at the stated traffic, or for one inference.
    Seconds time_per_token;
    Seconds busiest_time_per_token; ///< At `rate_per_chip`.
    std::vector<TradePoint> trade;
    OpsPerSecond peak;                  ///< In the arithmetic used.
    std::vector<Intensity> intensities; ///< Decoding, then reading a prompt.
    Seconds duration;                   ///< Of a training run.
    std::optional<Joules> energy;       ///< For one inference.

    bool sized() const { return outcome == Outcome::sized; }
};

struct Fleets {
    Workload workload;
    std::map<const Chip*, Fleet> by_chip;

    const Fleet* of(const Chip& chip) const;
};

Fleet size_fleet(const Estimator& estimator, const Workload& workload, const Chip& chip);
Fleets size_fleets(const Estimator& estimator, const Workload& workload, const Chips& chips);

/// A training run on a cluster of a given size, whatever the deadline.
Fleet train_on(const Estimator& estimator, const Workload& workload, const Chip& chip, double count);

} // namespace ridgepoint
