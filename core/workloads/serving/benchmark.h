// What a benchmark would measure on given workers, under the loads that benchmarks apply.
#pragma once

#include "core/workloads/serving/latency.h"

namespace ridgepoint {

struct Workers {
    Replica replica;
    double count = 1;
};

struct Bench {
    Workers main; ///< They decode, and also prefill unless others do.
    std::optional<Workers> prefill;
};

struct BenchResult {
    PerSecond tokens;
    Latencies mean; ///< The first token's is zero where the run has none.
    Latencies p99;
    double power_share = 0;
};

/// A fixed number of users, each of whom sends a request as soon as the last is answered.
BenchResult with_users(const Bench& bench, double users, Batching batching = Batching::continuous);
/// Requests that arrive at random at a set rate.
BenchResult at_rate(const Bench& bench, PerSecond requests);

} // namespace ridgepoint
