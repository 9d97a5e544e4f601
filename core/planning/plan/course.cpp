#include "core/planning/plan/course.h"

#include <limits>

namespace ridgepoint {
namespace {

double capacity_in(const Pool& pool, double units, int unit_chips) {
    if (pool.prefill_workers == 0) {
        return std::max(pool.room_in(units, unit_chips) - pool.spares, 0.0) / pool.replicas;
    }
    if (pool.units(unit_chips, 0) > units) {
        return 0;
    }
    Range load{0, (pool.room_in(units, unit_chips) + 1) / pool.replicas};
    for (int step = 0; step < 44; ++step) {
        const double middle = (load.low + load.high) / 2;
        load = pool.units(unit_chips, middle) <= units ? Range{middle, load.high} : Range{load.low, middle};
    }
    return load.low;
}

} // namespace

const Supply::Tariff& Supply::tariff_for(double units) const {
    return *first_where(tariffs, [units](const Tariff& tariff) { return units <= tariff.most_units; });
}

double Supply::units_for(double load) const {
    if (load <= 0 || layouts.empty()) {
        return std::max(load, 0.0);
    }
    double fewest = std::numeric_limits<double>::infinity();
    for (const Pool& pool : layouts) {
        fewest = std::min(fewest, pool.units(option.deployment->shape.chips, load));
    }
    return fewest;
}

double Supply::capacity_of(double units) const {
    double most = layouts.empty() ? units : 0;
    for (const Pool& pool : layouts) {
        most = std::max(most, capacity_in(pool, units, unit_chips()));
    }
    return most;
}

const Holding& Course::lead() const {
    const CourseYear& first = years.front();
    if (first.kept.supply) {
        return first.kept;
    }
    return first.reserved.supply ? first.reserved : first.burst;
}

std::vector<const Supply*> Course::supplies() const {
    std::vector<const Supply*> all;
    for (const CourseYear& year : years) {
        for (const Holding* holding : year.holdings()) {
            if (holding->supply) {
                add_once(all, holding->supply);
            }
        }
    }
    return all;
}

} // namespace ridgepoint
