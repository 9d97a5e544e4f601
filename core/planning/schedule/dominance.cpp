#include "core/planning/schedule/dominance.h"

namespace ridgepoint {
namespace {

/// Of one tier and one software stack. Only a catalog of hundreds of the user's own chips has more.
constexpr std::size_t most_rentals = 64;

/// Whether so many of the one cost no more than one of the other, whenever they are taken.
bool costs_no_more(const Unit& one, double count, const Unit& other, const Limits& limits) {
    for (std::size_t year = 0; year < other.year_count(); ++year) {
        if (one.prices.taken[year].cost.total() * count > other.prices.taken[year].cost.total()) {
            return false;
        }
    }
    return !limits.has(Objection::Kind::upfront_budget) ||
           one.prices.taken.front().upfront() * count <= other.prices.taken.front().upfront();
}

bool beats(const CapacitySource& one, const CapacitySource& other, const Limits& limits) {
    const Unit& unit = *one.unit;
    const Unit& rival = *other.unit;
    if (unit.listing != nullptr || unit.years != rival.years) {
        return false;
    }
    if (unit.offer->system() != nullptr || rival.offer->system() != nullptr) {
        return one.curve == other.curve && unit.offer->way() == rival.offer->way() &&
               unit.site_power <= rival.site_power && unit.racks <= rival.racks &&
               unit.offer->system()->expected_price() <= rival.offer->system()->expected_price();
    }
    // Capacities add up, so what replaces one unit at its best replaces any number of them.
    const bool is_alike = one.curve == nullptr || *one.curve == *other.curve;
    const double count = is_alike ? 1 : one.curve->whole_units_for(1 / other.units_per_load);
    return costs_no_more(unit, count, rival, limits) &&
           (!limits.most_chips || count * unit.shape.chips <= rival.shape.chips);
}

} // namespace

bool keep_efficient(Sources& sources, const Limits& limits) {
    auto by_rate = mapped(sources, [](const CapacitySource* each) {
        return std::pair(each->unit->prices.taken.front().cost.total() * each->units_per_load, each);
    });
    std::ranges::stable_sort(by_rate, {}, [](const auto& each) { return each.first; });
    sources = mapped(by_rate, [](const auto& each) { return each.second; });
    // A system is only ever beaten by another of the same chip.
    std::map<std::tuple<Tier, std::optional<std::size_t>, const Chip*>, Sources> groups;
    bool cut_short = false;
    std::erase_if(sources, [&](const CapacitySource* each) {
        Sources& kept =
            groups[{each->tier(), each->stack, each->tier() == Tier::committed ? each->unit->chip : nullptr}];
        if (std::ranges::any_of(kept, [&](const CapacitySource* other) { return beats(*other, *each, limits); })) {
            return true;
        }
        if (kept.size() >= most_rentals) {
            return cut_short = true;
        }
        kept.push_back(each);
        return false;
    });
    return cut_short;
}

} // namespace ridgepoint
