#include "core/workloads/serving/search.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr int most_sram_chips = 1 << 16;
constexpr int most_dram_chips = 256;

/// The least is best. A technique is more to run and to go wrong, so it must save a whole unit.
auto order_of(const Arrangement& each, UnitShape shape) {
    const Techniques used = each.techniques();
    return std::tuple(each.pool.units(shape.chips), used.separate_pools, used.speculation, each.pool.chips(),
                      each.pool.unrounded_chips());
}

/// Those of at most so many chips, of workers that come smallest first.
std::span<const Worker> up_to(double chips, const std::vector<Worker>& workers) {
    return {workers.begin(), std::ranges::upper_bound(workers, chips, {}, &Worker::chips)};
}

/// A larger prefill worker is worth trying only if it does more for each chip than every smaller one.
std::vector<const Worker*> worth_trying(std::span<const Worker> prefills, double slowness) {
    const auto per_chip = [&](const Worker& worker) { return worker.fullest(slowness)->requests / worker.chips(); };
    std::vector<const Worker*> kept;
    for (const Worker& worker : prefills) {
        if (worker.fullest(slowness) && (kept.empty() || per_chip(worker) > per_chip(*kept.back()))) {
            kept.push_back(&worker);
        }
    }
    return kept;
}

} // namespace

Techniques Arrangement::techniques() const {
    const Requests& requests = main->replica().requests();
    return {requests.cached_share > 0, requests.speculation.drafts > 0, prefill != nullptr};
}

Search::Search(const Machine& machine, const ServingTuning& tuning, const Serving& work, Margin margin,
               const std::vector<Speculation>& speculations)
    : machine_(machine), tuning_(tuning), work_(work), margin_(margin),
      targets_{{work.ttft_ms * unit::millisecond, work.tpot_ms * unit::millisecond},
               work.percentile > 0 ? Percentile(work.percentile) : Percentile(),
               work.users > 0},
      requests_{&work.model.shape, work.precision,     work.kv_precision,       false,
                work.input_tokens, work.output_tokens, work.cached_prefix_share},
      layouts_(layouts_for(machine, requests_, machine.sram ? most_sram_chips : most_dram_chips)), speculations_(1) {
    append(speculations_, speculations);
}

const std::vector<Worker>& Search::workers(Role role, std::size_t depth) {
    const auto [known, is_new] = workers_.try_emplace({role, depth});
    if (is_new) {
        Requests requests = requests_;
        requests.speculation = speculations_[depth];
        requests.output_tokens = role == Role::prefilling ? 1 : requests.output_tokens;
        known->second.reserve(layouts_.size());
        for (const Layout& layout : layouts_) {
            // Engines do not draft along a pipeline.
            if (depth > 0 && layout.pipeline > 1) {
                continue;
            }
            if (const Replica replica(machine_, tuning_, requests, layout); replica.capacity() >= 1) {
                known->second.emplace_back(replica, role, targets_);
            }
        }
    }
    return known->second;
}

int Search::widest(UnitShape shape) const {
    const int most = layouts_.empty() ? 1 : layouts_.back().chips();
    return shape.joins ? most : std::min(shape.chips, most);
}

Replica Search::roomiest(UnitShape shape) const {
    const auto on = [&](const Layout& layout) { return Replica(machine_, tuning_, requests_, layout); };
    Layout best;
    for (const Layout& layout : layouts_) {
        if (layout.chips() <= widest(shape) && on(layout).memory(1).used() < on(best).memory(1).used()) {
            best = layout;
        }
    }
    return on(best);
}

Pool Search::pool_of(const Worker& main, const Worker* prefill, double slowness) const {
    const Loading& load = *main.fullest(slowness);
    const double wanted = 1 + margin_.headroom;
    // One user on a replica meets nobody, so it can always have one.
    Pool pool{work_.users > 0 ? wanted * work_.users / std::max(load.level, 1.0)
                              : wanted * work_.request_rate() / load.requests,
              margin_.spares, main.chips()};
    if (prefill) {
        const PerSecond requests =
            work_.users > 0 ? pool.replicas * load.requests / std::min(load.level, 1.0) : wanted * work_.request_rate();
        pool.prefill_workers = requests / prefill->fullest(slowness)->requests;
        pool.prefill_worker_chips = prefill->chips();
    }
    return pool;
}

std::optional<Arrangement> Search::best(UnitShape shape, Techniques allowed, double slowness) {
    std::optional<Arrangement> found;
    decltype(order_of(*found, shape)) least;
    // No replica larger than the best fleet so far can improve on it.
    double largest = widest(shape);
    const auto consider = [&](const Worker& main, const Worker* prefill) {
        const Arrangement each{&main, prefill, pool_of(main, prefill, slowness)};
        if (const auto order = order_of(each, shape); !found || order < least) {
            found = each;
            least = order;
            largest = std::min(largest, std::get<0>(order) * shape.chips);
        }
    };
    const auto able = [&](const Worker& worker) { return worker.chips() <= largest && worker.fullest(slowness); };
    for (std::size_t depth = 0; depth < depths(allowed); ++depth) {
        for (const Worker& worker : workers(Role::whole, depth)) {
            if (able(worker)) {
                consider(worker, nullptr);
            }
        }
    }
    if (!allowed.separate_pools) {
        return found;
    }
    const std::vector<const Worker*> prefills = worth_trying(up_to(largest, workers(Role::prefilling, 0)), slowness);
    for (std::size_t depth = 0; depth < depths(allowed) && !prefills.empty(); ++depth) {
        for (const Worker& worker : workers(Role::decoding, depth)) {
            for (const Worker* prefill : prefills) {
                if (able(worker)) {
                    consider(worker, prefill);
                }
            }
        }
    }
    return found;
}

std::optional<Latencies> Search::quickest(UnitShape shape, Techniques allowed) {
    std::optional<Latencies> least;
    for (std::size_t depth = 0; depth < depths(allowed); ++depth) {
        for (const Worker& worker : up_to(widest(shape), workers(Role::whole, depth))) {
            const Latencies each = worker.quickest();
            const Latencies known = least.value_or(each);
            least = {std::min(known.first_token, each.first_token),
                     std::min(known.time_per_token, each.time_per_token)};
        }
    }
    return least;
}

} // namespace ridgepoint
