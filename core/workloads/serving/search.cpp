#include "core/workloads/serving/search.h"

#include "core/workloads/sizing.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr int most_sram_chips = 1 << 16;
constexpr int most_dram_chips = 256;

/// Those of at most so many chips, of workers that come smallest first.
std::span<const Worker> up_to(double chips, const std::vector<Worker>& workers) {
    return {workers.begin(), std::ranges::upper_bound(workers, chips, {}, &Worker::chips)};
}

/// Gathers arrangements, simplest first, and keeps those that no simpler or equally simple one outdoes.
class Frontier {
public:
    Frontier(UnitShape shape, double heaviest, double widest) : shape_(shape), heaviest_(heaviest), widest_(widest) {}

    /// No replica larger than the best fleet so far can improve on it.
    double widest() const { return widest_; }

    bool has_room_for(const Arrangement& candidate) const {
        return std::ranges::none_of(kept_, [&](const Arrangement& each) { return outdoes(each, candidate); });
    }

    void add(const Arrangement& found) {
        if (has_room_for(found)) {
            std::erase_if(kept_, [&](const Arrangement& each) {
                return each.techniques() == found.techniques() && outdoes(found, each);
            });
            kept_.push_back(found);
            widest_ = std::min(widest_, found.pool.scaled(heaviest_).units(shape_.chips) * shape_.chips);
        }
    }

    const std::vector<Arrangement>& kept() const { return kept_; }

private:
    bool outdoes(const Arrangement& one, const Arrangement& other) const {
        return ridgepoint::outdoes({one.pool, one.measured}, {other.pool, other.measured}, shape_.chips);
    }

    UnitShape shape_;
    double heaviest_;
    double widest_;
    std::vector<Arrangement> kept_;
};

/// A larger prefill worker is worth trying only if it does more for each chip than every smaller one.
std::vector<const Worker*> worth_trying(std::span<const Worker> prefills) {
    const auto per_chip = [](const Worker& worker) { return worker.fullest(1)->requests / worker.chips(); };
    std::vector<const Worker*> kept;
    for (const Worker& worker : prefills) {
        if (worker.fullest(1) && (kept.empty() || per_chip(worker) > per_chip(*kept.back()))) {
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

std::optional<Pool> Search::pool_at(const Arrangement& arrangement, double slowness) const {
    const Worker& main = *arrangement.main;
    const Worker* prefill = arrangement.prefill;
    if (!main.fullest(slowness) || (prefill != nullptr && !prefill->fullest(slowness))) {
        return std::nullopt;
    }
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

std::vector<Arrangement> Search::efficient(UnitShape shape, Techniques allowed, double heaviest,
                                           const Caution& caution) {
    Frontier frontier(shape, heaviest, widest(shape));
    const auto consider = [&](const Worker& main, const Worker* prefill) {
        Arrangement each{&main, prefill};
        const std::optional<Pool> central = main.chips() <= frontier.widest() ? pool_at(each, 1) : std::nullopt;
        if (!central) {
            return;
        }
        each.pool = *central;
        caution(each);
        // Caution only adds chips, so one that is outdone without it needs no second look.
        if (const std::optional<Pool> pool =
                frontier.has_room_for(each) ? pool_at(each, each.slowness) : std::nullopt) {
            each.pool = *pool;
            frontier.add(each);
        }
    };
    for (std::size_t depth = 0; depth < depths(allowed); ++depth) {
        std::ranges::for_each(workers(Role::whole, depth), [&](const Worker& worker) { consider(worker, nullptr); });
    }
    if (allowed.separate_pools) {
        const std::vector<const Worker*> prefills =
            worth_trying(up_to(frontier.widest(), workers(Role::prefilling, 0)));
        for (std::size_t depth = 0; depth < depths(allowed) && !prefills.empty(); ++depth) {
            for (const Worker& worker : workers(Role::decoding, depth)) {
                std::ranges::for_each(prefills, [&](const Worker* prefill) { consider(worker, prefill); });
            }
        }
    }
    std::vector<Arrangement> kept = frontier.kept();
    std::ranges::stable_sort(kept, {}, [](const Arrangement& each) {
        return std::tuple(each.prefill != nullptr, each.techniques().speculation, each.pool.chips());
    });
    return kept;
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
