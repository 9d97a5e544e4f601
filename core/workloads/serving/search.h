// Searches one machine's layouts and techniques for those that meet the targets on the fewest chips.
#pragma once

#include "core/workloads/deployment.h"
#include "core/workloads/serving/worker.h"

namespace ridgepoint {

struct Arrangement {
    const Worker* main = nullptr;
    const Worker* prefill = nullptr; ///< Null where the main workers read their own prompts.
    Pool pool;
    double slowness = 1; ///< The pool meets the targets if every step takes so many times the estimate.
    bool measured = false;

    Techniques techniques() const;
};

/// Units that differ only in size share one, since they merely rule layouts out.
class Search {
public:
    /// The machine, the tuning and the work must outlive it. `speculations` are tried beside going without.
    Search(const Machine& machine, const ServingTuning& tuning, const Serving& work, Margin margin,
           const std::vector<Speculation>& speculations);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    const Requests& requests() const { return requests_; }

    /// Sets how slow an arrangement must be allowed to be, at least 1, and whether it is measured.
    using Caution = std::function<void(Arrangement&)>;

    /// Those that are the best for some load up to `heaviest` times the peak, with no techniques but the `allowed`.
    /// A technique is more to run and to go wrong, so those with fewer come first.
    std::vector<Arrangement> efficient(UnitShape shape, Techniques allowed, double heaviest, const Caution& caution);
    /// The same workers at another slowness. Nothing if they then miss the targets.
    std::optional<Pool> pool_at(const Arrangement& arrangement, double slowness) const;
    /// The least of each latency, on any layout. Nothing if none has room for a request.
    std::optional<Latencies> quickest(UnitShape shape, Techniques allowed);
    /// On the layout that asks the least of each chip's memory, whether or not that fits.
    Replica roomiest(UnitShape shape) const;

private:
    /// The most chips that one replica can have.
    int widest(UnitShape shape) const;
    /// Those that have room for a request, smallest first. `depth` is a place in `speculations_`.
    const std::vector<Worker>& workers(Role role, std::size_t depth);
    std::size_t depths(Techniques allowed) const { return allowed.speculation ? speculations_.size() : 1; }

    const Machine& machine_;
    const ServingTuning& tuning_;
    const Serving& work_;
    Margin margin_;
    Targets targets_;
    Requests requests_;
    std::vector<Layout> layouts_;
    std::vector<Speculation> speculations_; ///< The first is none.
    std::map<std::pair<Role, std::size_t>, std::vector<Worker>> workers_;
};

} // namespace ridgepoint
