// One replica in its role, and how full it can run within the latency targets.
#pragma once

#include "core/workloads/serving/latency.h"

#include <map>

namespace ridgepoint {

enum class Role { whole, decoding, prefilling };

struct Targets {
    Latencies within;
    Percentile percentile;
    bool fixed_users = false; ///< So the number in flight does not vary.
};

/// A worker's steady state.
struct Loading {
    double level = 0; ///< The mean requests in flight; for a prefill worker, the share of its time that is busy.
    PerSecond requests;
    Latencies latencies; ///< At the targets' percentile. Zero for the one that its role leaves to others.
    ServingEstimate running;
};

class Worker {
public:
    Worker(const Replica& replica, Role role, const Targets& targets);

    const Replica& replica() const { return replica_; }
    double chips() const { return replica_.layout().chips(); }

    double highest_level() const;
    Loading at(double level) const;
    /// The tightest targets that it meets.
    Latencies quickest() const;
    /// The fullest that meets the targets if every step takes `slowness` times the estimate. Remembered.
    const std::optional<Loading>& fullest(double slowness) const;
    /// At that rate, or as near to it as the targets allow. It must meet them at some level.
    Loading serving(PerSecond requests) const;

private:
    Replica replica_;
    Role role_;
    const Targets* targets_;
    std::optional<Intake> intake_; ///< Nothing where it only decodes.
    Seconds alone_;
    mutable std::map<double, std::optional<Loading>> fullest_;
};

} // namespace ridgepoint
