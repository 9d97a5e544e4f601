#include "core/planning/schedule/split.h"

#include "core/planning/result/plan.h"

#include <numeric>

namespace ridgepoint {
namespace {

constexpr int most_branches = 32;

/// One choice for each workload, in one year.
struct Pick {
    double parts = 0;
    Usd cost;
    std::array<std::uint8_t, most_workloads> choices{};
};

/// Those of both lists that cost less than any with fewer parts. All three lists are by ascending parts.
std::vector<Pick> unbeaten(const std::vector<Pick>& one, const std::vector<Pick>& other) {
    std::vector<Pick> all(one.size() + other.size());
    std::ranges::merge(one, other, all.begin(), [](const Pick& left, const Pick& right) {
        return std::pair(left.parts, left.cost) < std::pair(right.parts, right.cost);
    });
    Usd least = never;
    std::erase_if(all, [&](const Pick& each) { return std::exchange(least, std::min(least, each.cost)) <= each.cost; });
    return all;
}

/// The parts that each workload may take in each year.
using Bounds = Yearly<std::array<Range, most_workloads>>;

/// Each year is a knapsack problem. Branching then keeps a workload from giving back what it has committed to.
class SplitSearch {
public:
    SplitSearch(const std::vector<YearChoices>& workloads, const Unit& unit, const Fleet& others, const Limits& limits)
        : workloads_(workloads), unit_(unit), others_(others), limits_(limits), left_(limits.left_by(others.use())) {}

    std::optional<Yearly<Pick>> cheapest() {
        Bounds bounds;
        Yearly<Pick> picks;
        for (std::size_t year = 0; year < most_years && !workloads_.front().at(year).empty(); ++year) {
            bounds.at(year).fill({0, unlimited});
            picks.at(year) = cheapest_in(year, bounds);
        }
        branch(bounds, picks);
        return best_;
    }

private:
    double part_of(const Yearly<Pick>& picks, std::size_t year, std::size_t index) const {
        return workloads_[index].at(year).at(picks.at(year).choices.at(index)).part;
    }

    bool fits(std::size_t year, double units) const {
        return units <= others_.supply_left(unit_, year, limits_) && unit_.site_power * units <= left_.site &&
               unit_.racks * units <= left_.racks &&
               (year > 0 || unit_.prices.taken[0].upfront() * units <= left_.upfront);
    }

    Pick cheapest_in(std::size_t year, const Bounds& bounds) const {
        std::vector<Pick> front(1);
        for (std::size_t index = 0; index < workloads_.size(); ++index) {
            const std::vector<YearChoice>& choices = workloads_[index].at(year);
            std::vector<Pick> wider;
            for (std::size_t choice = 0; choice < choices.size(); ++choice) {
                if (bounds.at(year).at(index).contains(choices[choice].part)) {
                    wider = unbeaten(wider, mapped(front, [&](Pick pick) {
                                         pick.parts += choices[choice].part;
                                         pick.cost += choices[choice].cost;
                                         pick.choices[index] = static_cast<std::uint8_t>(choice);
                                         return pick;
                                     }));
                }
            }
            front = std::move(wider);
        }
        Pick best{.cost = never};
        for (Pick& pick : front) {
            const double units = others_.of(unit_).more_units(year, pick.parts);
            pick.cost += unit_.prices.held.at(year) * units;
            best = pick.cost < best.cost && (units == 0 || fits(year, units)) ? pick : best;
        }
        return best;
    }

    void branch(const Bounds& bounds, const Yearly<Pick>& picks) { // NOLINT(misc-no-recursion)
        const Usd cost = std::transform_reduce(picks.begin(), picks.end(), Usd{}, std::plus(),
                                               [](const Pick& each) { return each.cost; });
        if (cost >= least_ || ++branches_ > most_branches) {
            return;
        }
        for (std::size_t year = 1; unit_.tier == Tier::committed && year < unit_.year_count(); ++year) {
            for (std::size_t index = 0; index < workloads_.size(); ++index) {
                const double later = part_of(picks, year, index);
                if (part_of(picks, year - 1, index) <= later) {
                    continue;
                }
                // Either the earlier year has no more than that, or the later one has more.
                for (const std::size_t changed : {year - 1, year}) {
                    Bounds tighter = bounds;
                    Range& allowed = tighter.at(changed).at(index);
                    allowed = changed < year ? Range{allowed.low, later} : Range{later + 1e-9, allowed.high};
                    Yearly<Pick> next = picks;
                    next.at(changed) = cheapest_in(changed, tighter);
                    branch(tighter, next);
                }
                return;
            }
        }
        least_ = cost;
        best_ = picks;
    }

    const std::vector<YearChoices>& workloads_;
    const Unit& unit_;
    const Fleet& others_;
    const Limits& limits_;
    ResourceUse left_;
    int branches_ = 0;
    Usd least_ = never;
    std::optional<Yearly<Pick>> best_;
};

} // namespace

std::vector<Yearly<YearAssignments>> cheapest_split(const std::vector<YearChoices>& workloads, const Unit& unit,
                                                    const Fleet& others, const Limits& limits) {
    const std::optional<Yearly<Pick>> picks = SplitSearch(workloads, unit, others, limits).cheapest();
    std::vector<Yearly<YearAssignments>> schedules(picks ? workloads.size() : 0);
    for (std::size_t index = 0; index < schedules.size(); ++index) {
        for (std::size_t year = 0; year < most_years && !workloads[index].at(year).empty(); ++year) {
            schedules[index].at(year) = workloads[index].at(year).at(picks->at(year).choices.at(index)).assignments;
        }
    }
    return schedules;
}

} // namespace ridgepoint
