#include "core/workloads/serving/worker.h"

#include "core/base/solve.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// A worker with less than this to spare for other requests would stand nearly idle, and is taken to miss the targets.
constexpr double least_slack = 1.02;
constexpr double light_level = 0.1;
constexpr double busiest_prefill = 0.95;
constexpr double next_to_idle = 1e-6;

} // namespace

Worker::Worker(const Replica& replica, Role role, const Targets& targets)
    : replica_(replica), role_(role), targets_(&targets) {
    if (role != Role::decoding) {
        intake_.emplace(replica_, role == Role::whole ? Intake::Pools::shared : Intake::Pools::separate);
    }
    if (role != Role::prefilling && !targets.percentile.is_mean()) {
        alone_ = replica_.estimate(1, Batching::decode_only).time_per_token;
    }
}

double Worker::highest_level() const {
    if (role_ == Role::prefilling) {
        return busiest_prefill;
    }
    const double room = std::floor(replica_.capacity());
    return targets_->fixed_users ? room : largest_mean_batch(room, targets_->percentile);
}

Loading Worker::at(double level) const {
    const Percentile percentile = targets_->percentile;
    Loading load{.level = level};
    if (role_ == Role::prefilling) {
        load.requests = level / intake_->service();
    } else {
        load.running =
            replica_.under_arrivals(level, role_ == Role::whole ? Batching::continuous : Batching::decode_only);
        load.requests = load.running.tokens / replica_.requests().output_tokens;
        load.latencies.time_per_token = time_per_token(replica_, load.running, alone_, percentile);
    }
    if (intake_) {
        // A request waits for a step to end only if another is running.
        const Seconds step = load.running.step.total() * std::min(level, 1.0);
        load.latencies.first_token = intake_->first_token(load.requests, step, percentile);
    }
    return load;
}

Latencies Worker::quickest() const {
    const Latencies alone = at(next_to_idle).latencies;
    return {alone.first_token * least_slack, alone.time_per_token * least_slack};
}

const std::optional<Loading>& Worker::fullest(double slowness) const {
    const auto [known, is_new] = fullest_.try_emplace(slowness);
    const auto share_of_targets = [&](const Latencies& latencies) {
        return slowness * std::max(latencies.first_token / targets_->within.first_token,
                                   latencies.time_per_token / targets_->within.time_per_token);
    };
    if (is_new && share_of_targets(quickest()) <= 1) {
        const auto share_at = [&](double level) { return share_of_targets(at(level).latencies); };
        // Latencies barely move at the lightest levels, which slows the solver, so it tries those last.
        const double light = std::min(light_level, highest_level());
        std::optional<double> level = largest_within({light, highest_level()}, share_at);
        level = level ? level : largest_within({next_to_idle, light}, share_at);
        known->second = at(level.value_or(next_to_idle));
        known->second->requests = known->second->requests / slowness;
    }
    return known->second;
}

Loading Worker::serving(PerSecond requests) const {
    const auto share = [&](double level) { return at(level).requests / requests; };
    return at(largest_within({next_to_idle, fullest(1)->level}, share).value_or(next_to_idle));
}

} // namespace ridgepoint
