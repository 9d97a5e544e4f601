// The replicas that a workload needs, and the units into which they pack.
#pragma once

#include <algorithm>
#include <cmath>

namespace ridgepoint {

/// Rounds up, but not for the noise of arithmetic.
inline double rounded_up_whole(double amount) {
    return std::max(std::ceil(amount - 1e-9), 0.0);
}

struct Pool {
    double replicas = 1; ///< That the peak needs with its headroom, before rounding up.
    double spares = 0;   ///< Of the replicas, and as many again of any prefill workers.
    double replica_chips = 1;
    double prefill_workers = 0; ///< Where they are separate from the replicas, which then only decode.
    double prefill_worker_chips = 1;

    /// For a peak so many times as high.
    Pool scaled(double factor) const;
    /// In whole units.
    double units(int unit_chips) const;
    /// Without the spares.
    double whole_replicas() const;
    /// In whole replicas and workers, without the spares.
    double chips() const;
    /// The part of that which prefills.
    double prefill_chips() const;
    /// If replicas and workers could be had in fractions, without the spares.
    double unrounded_chips() const { return replicas * replica_chips + prefill_workers * prefill_worker_chips; }

    bool operator==(const Pool&) const = default;
};

/// A pool on units of one size. Loads are multiples of its peak, and a part of a unit is left for others to use.
class PackedPool {
public:
    PackedPool(const Pool& pool, int unit_chips);

    /// Any load needs at least one replica.
    double units_for(double load) const;
    /// The most load that so many units carry.
    double capacity_of(double units) const;
    /// If replicas could be had in fractions. No load takes fewer.
    double units_per_load() const;
    /// What one more replica takes.
    double step() const { return std::max(each_.replica, crowded_.replica); }
    /// Whether its chips exchange data between units.
    bool spans_units() const { return pool_.prefill_workers > 0 || step() > 1; }
    /// Whether it does as much for each unit as the other, in steps that are no larger.
    bool is_as_good_as(const PackedPool& other) const;

    bool operator==(const PackedPool&) const = default;

private:
    /// The units that one replica and one prefill worker take.
    struct Weights {
        double replica = 0;
        double prefill = 0;

        bool operator==(const Weights&) const = default;
    };

    double capacity_under(Weights weights, double units) const;

    Pool pool_;
    Weights each_;    ///< Counts the room of both, in steps of the smaller.
    Weights crowded_; ///< Counts the larger alone, since a unit may have room left that only the smaller can use.
};

} // namespace ridgepoint
