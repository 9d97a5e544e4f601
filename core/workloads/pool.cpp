#include "core/workloads/pool.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

struct Group {
    double count = 0;
    double chips = 1; ///< In each.
};

double whole(double need) {
    return need > 0 ? std::max(std::ceil(need - 1e-9), 1.0) : 0;
}

/// A replica never shares a unit with part of another.
double units_for(Group group, double unit_chips) {
    return group.chips <= unit_chips ? std::ceil(group.count / std::floor(unit_chips / group.chips))
                                     : group.count * std::ceil(group.chips / unit_chips);
}

/// How many of `chips` each fit into what the group leaves free of its units.
double room_beside(Group group, double chips, double unit_chips) {
    if (group.chips > unit_chips) {
        return group.count * std::floor((units_for({1, group.chips}, unit_chips) * unit_chips - group.chips) / chips);
    }
    const auto beside = [&](double placed) { return std::floor((unit_chips - placed * group.chips) / chips); };
    const double to_a_unit = std::floor(unit_chips / group.chips);
    const double in_the_last = std::fmod(group.count, to_a_unit);
    return std::floor(group.count / to_a_unit) * beside(to_a_unit) + (in_the_last > 0 ? beside(in_the_last) : 0);
}

} // namespace

Pool Pool::scaled(double factor) const {
    return {replicas * factor, spares, replica_chips, prefill_workers * factor, prefill_worker_chips};
}

double Pool::units(int unit_chips, double load) const {
    Group larger{std::max(whole(replicas * load), 1.0) + spares, replica_chips};
    if (prefill_workers == 0) {
        return units_for(larger, unit_chips);
    }
    Group smaller{std::max(whole(prefill_workers * load), 1.0) + spares, prefill_worker_chips};
    if (smaller.chips > larger.chips) {
        std::swap(smaller, larger);
    }
    smaller.count = std::max(smaller.count - room_beside(larger, smaller.chips, unit_chips), 0.0);
    return units_for(larger, unit_chips) + units_for(smaller, unit_chips);
}

double Pool::room_in(double units, int unit_chips) const {
    return replica_chips <= unit_chips ? units * std::floor(unit_chips / replica_chips)
                                       : std::floor(units / std::ceil(replica_chips / unit_chips));
}

double Pool::whole_replicas() const {
    return whole(replicas);
}

double Pool::chips() const {
    return whole_replicas() * replica_chips + prefill_chips();
}

double Pool::prefill_chips() const {
    return whole(prefill_workers) * prefill_worker_chips;
}

double Pool::unrounded_chips() const {
    return (replicas + spares) * replica_chips +
           (prefill_workers > 0 ? (prefill_workers + spares) * prefill_worker_chips : 0);
}

} // namespace ridgepoint
