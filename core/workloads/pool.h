// The replicas that a workload needs, and the whole units into which they pack.
#pragma once

namespace ridgepoint {

struct Pool {
    double replicas = 1; ///< That the peak needs with its headroom, before rounding up.
    double spares = 0;   ///< Of the replicas, and as many again of any prefill workers.
    double replica_chips = 1;
    double prefill_workers = 0; ///< Where they are separate from the replicas, which then only decode.
    double prefill_worker_chips = 1;

    /// For a peak so many times as high.
    Pool scaled(double factor) const;
    /// For that share of the peak.
    double units(int unit_chips, double load = 1) const;
    /// How many replicas those units hold, where there are no prefill workers.
    double room_in(double units, int unit_chips) const;
    /// Without the spares.
    double whole_replicas() const;
    /// In whole replicas and workers, without the spares.
    double chips() const;
    /// The part of that which prefills.
    double prefill_chips() const;
    /// If replicas and workers could be had in fractions, with the spares.
    double unrounded_chips() const;
};

} // namespace ridgepoint
