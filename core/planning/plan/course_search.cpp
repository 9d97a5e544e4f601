#include "core/planning/plan/course_search.h"

#include "core/base/cancellation.h"

#include <cmath>
#include <limits>
#include <unordered_map>

namespace ridgepoint {
namespace {

using Term = Supply::Term;
using Supplies = std::vector<const Supply*>;
constexpr Usd never{std::numeric_limits<double>::infinity()};

/// Fleets are tried at every size up to this, and then in steps of this factor.
constexpr double every_size_to = 32;
constexpr double size_step = 1.06;
/// Reservations are tried at every size up to this, and otherwise near the size at which one just pays.
constexpr double every_reservation_to = 4;

/// What may be rented above the kept fleet.
struct Renters {
    Supplies yearly;
    Supplies by_use;

    bool operator==(const Renters&) const = default;
};

struct Rented {
    Holding reserved;
    Holding burst;
    Usd cost = never;
};

/// A supply's price for a unit in each year, and what is known of its capacities.
struct Rates {
    std::vector<Usd> unit_cost;
    double units_per_load = 1; ///< At the heaviest load.
    std::unordered_map<double, double> capacities;
};

class Search {
public:
    Search(const Timeline& timeline, const Supplies& supplies) : timeline_(timeline), supplies_(supplies) {
        for (const Supply* supply : supplies) {
            rates_[supply] = {mapped(supply->tariffs.back().taken, &CostBreakdown::total),
                              supply->units_for(timeline.heaviest()) / timeline.heaviest()};
        }
        for (const Supply* supply : supplies) {
            if (supply->term != Term::kept) {
                for (const Renters& renters : renters_beside(*supply)) {
                    add_once(all_rented_, renters);
                }
            }
        }
    }

    std::vector<Course> run(bool by_first_year, const std::stop_token& stop) {
        for (const Renters& renters : all_rented_) {
            rent_all(renters);
        }
        for (const Supply* supply : supplies_) {
            check_not_cancelled(stop);
            for (const Renters& renters :
                 supply->term == Term::kept ? renters_beside(*supply) : std::vector<Renters>()) {
                keep(*supply, renters, by_first_year);
            }
        }
        return std::move(courses_);
    }

private:
    /// Of each term, the cheapest for the heaviest load and for the least; and the cheapest API.
    template <class Test>
    Renters best_where(const Test& test) const {
        Renters renters;
        const auto add_cheapest = [&](Term term, bool api, double load) {
            const Supply* best = nullptr;
            Usd least = never;
            for (const Supply* each : supplies_) {
                if (each->term == term && (each->option.api() != nullptr) == api && test(*each)) {
                    const Usd cost = rates_.at(each).unit_cost.front() * each->units_for(load);
                    best = cost < least ? each : best;
                    least = std::min(least, cost);
                }
            }
            if (best) {
                add_once(term == Term::yearly ? renters.yearly : renters.by_use, best);
            }
        };
        for (const double load : {timeline_.heaviest(), 1e-6}) {
            add_cheapest(Term::yearly, false, load);
            add_cheapest(Term::by_use, false, load);
        }
        add_cheapest(Term::by_use, true, 1);
        return renters;
    }

    /// On its chip, on its software, on anything, and on anything measured: what the plan and its rivals may need.
    const std::vector<Renters>& renters_beside(const Supply& base) {
        const auto [entry, fresh] = beside_.try_emplace(base.option.contender());
        if (fresh) {
            for (const Renters& renters :
                 {best_where([&](const Supply& each) { return each.option.contender() == base.option.contender(); }),
                  best_where([&](const Supply& each) { return each.stack == base.stack || each.stack == 0; }),
                  best_where([](const Supply&) { return true; }),
                  best_where([](const Supply& each) { return each.option.proven(); })}) {
                add_once(entry->second, renters);
            }
        }
        return entry->second;
    }

    double capacity_of(const Supply& supply, double units) {
        const auto [entry, fresh] = rates_.at(&supply).capacities.try_emplace(units);
        return fresh ? entry->second = supply.capacity_of(units) : entry->second;
    }

    /// The load up to which a reservation is busy for long enough to beat paying by use.
    double worth_reserving(const Rates& yearly, const Rates& by_use, std::size_t year) const {
        const double share =
            yearly.unit_cost[year] * yearly.units_per_load / (by_use.unit_cost[year] * by_use.units_per_load);
        double hours = 0;
        for (const Timeline::Level& level : timeline_.levels()) {
            hours += level.weight;
            if (hours >= share) {
                return level.load * timeline_.peak(year);
            }
        }
        return 0;
    }

    /// Of reservations that leave something to the burst.
    Range counts_to_try(const Supply& yearly, const Supply& by_use, std::size_t year, double below) const {
        const double all = yearly.units_for(left_over(timeline_.peak(year), below));
        if (all <= every_reservation_to) {
            return {1, all - 1};
        }
        const double worth = yearly.units_for(worth_reserving(rates_.at(&yearly), rates_.at(&by_use), year) - below);
        return {std::max(worth - 1, 1.0), std::min(worth + 1, all - 1)};
    }

    Rented rest_of(const Renters& renters, std::size_t year, double below) {
        const double most = left_over(timeline_.peak(year), below);
        Rented best{.cost = most > 0 ? never : Usd{}};
        const auto consider = [&](const Supply* yearly, double units, const Supply* by_use) {
            Rented rented{.cost = yearly ? rates_.at(yearly).unit_cost[year] * units : Usd{}};
            if (rented.cost >= best.cost) {
                return;
            }
            rented.reserved = yearly ? Holding{yearly, units, capacity_of(*yearly, units)} : Holding{};
            if (by_use) {
                rented.burst = timeline_.burst(*by_use, year, below + rented.reserved.capacity);
                rented.cost += rates_.at(by_use).unit_cost[year] * rented.burst.in_use;
            }
            best = rented.cost < best.cost ? rented : best;
        };
        for (const Supply* by_use : renters.by_use) {
            consider(nullptr, 0, by_use);
        }
        for (const Supply* yearly : most > 0 ? renters.yearly : Supplies()) {
            consider(yearly, yearly->units_for(most), nullptr);
            for (const Supply* by_use : renters.by_use) {
                const Range tried = counts_to_try(*yearly, *by_use, year, below);
                for (int step = 0; tried.low + step <= tried.high && step <= every_reservation_to; ++step) {
                    consider(yearly, tried.low + step, by_use);
                }
            }
        }
        return best;
    }

    /// A first year that is prepaid gets a twin that is not.
    void add(std::vector<CourseYear> years, const Renters& renters) {
        courses_.push_back({years});
        const auto is_prepaid = [](const Supply* each) { return each && each->option.way == Way::capacity_block; };
        if (CourseYear& first = years.front(); is_prepaid(first.reserved.supply)) {
            Renters others = renters;
            std::erase_if(others.yearly, is_prepaid);
            if (const Rented rest = rest_of(others, 0, first.kept.capacity); rest.cost < never) {
                first = {first.kept, rest.reserved, rest.burst};
                courses_.push_back({years});
            }
        }
    }

    void rent_all(const Renters& renters) {
        std::vector<CourseYear> years;
        for (std::size_t year = 0; year < timeline_.years(); ++year) {
            const Rented rest = rest_of(renters, year, 0);
            if (rest.cost == never) {
                return;
            }
            years.push_back({{}, rest.reserved, rest.burst});
        }
        add(years, renters);
    }

    /// From none to what the heaviest year needs, without those that carry no more than a smaller one.
    std::vector<double> sizes_of(const Supply& supply) {
        std::set<double> sizes;
        for (std::size_t year = 0; year < timeline_.years(); ++year) {
            sizes.insert(supply.units_for(timeline_.peak(year)));
        }
        const double most = *sizes.rbegin();
        double units = 0;
        while (units < most) {
            sizes.insert(units);
            units = units < every_size_to ? units + 1 : std::ceil(units * size_step);
        }
        std::vector<double> useful{0};
        for (const double size : sizes) {
            if (capacity_of(supply, size) > capacity_of(supply, useful.back())) {
                useful.push_back(size);
            }
        }
        return useful;
    }

    /// By year and size: the kept fleet, and what is rented beside it.
    struct Cell {
        Holding kept;
        Rented rented;
    };
    using Table = std::vector<std::vector<Cell>>;

    void keep(const Supply& supply, const Renters& renters, bool by_first_year) {
        Usd all_rented;
        for (std::size_t year = 0; year < timeline_.years(); ++year) {
            all_rented += rest_of(renters, year, 0).cost;
        }
        std::vector<double> sizes = sizes_of(supply);
        std::erase_if(sizes,
                      [&](double units) { return supply.tariff_for(units).taken.back().total() * units > all_rented; });
        Table table(timeline_.years());
        for (std::size_t year = 0; year < table.size(); ++year) {
            table[year] = mapped(sizes, [&](double units) {
                const double capacity = capacity_of(supply, units);
                return Cell{timeline_.held(supply, units, capacity, year), rest_of(renters, year, capacity)};
            });
        }
        // A start that is larger must save something, and so must an end.
        std::vector<Usd> to_beat(sizes.size(), all_rented);
        for (std::size_t start = 0; start < (by_first_year ? sizes.size() : 1); ++start) {
            for (const Supply::Tariff& tariff : supply.tariffs) {
                const Paths paths = paths_through(table, tariff, by_first_year ? std::optional(start) : std::nullopt);
                for (std::size_t end = 1; end < sizes.size(); ++end) {
                    to_beat[end] = std::min(to_beat[end], to_beat[end - 1]);
                    if (&supply.tariff_for(sizes[end]) == &tariff && paths.cost[end] < to_beat[end]) {
                        to_beat[end] = paths.cost[end];
                        add(paths.years_to(table, end), renters);
                    }
                }
            }
        }
    }

    /// The least cost of ending at each size, and for each year and size the size that it follows.
    struct Paths {
        std::vector<Usd> cost;
        std::vector<std::vector<std::size_t>> before;

        std::vector<CourseYear> years_to(const Table& table, std::size_t size) const {
            std::vector<CourseYear> years(table.size());
            for (std::size_t year = years.size(); year-- > 0; size = before[year][size]) {
                const auto& [kept, rented] = table[year][size];
                years[year] = {kept, rented.reserved, rented.burst};
            }
            return years;
        }
    };

    Paths paths_through(const Table& table, const Supply::Tariff& tariff, std::optional<std::size_t> start) const {
        const std::size_t sizes = table.front().size();
        Paths paths{std::vector<Usd>(sizes, never), {table.size(), std::vector<std::size_t>(sizes)}};
        paths.cost.front() = {};
        const Usd working = tariff.working.total();
        for (std::size_t year = 0; year < table.size(); ++year) {
            const Usd each = tariff.taken[year].total();
            Usd least = never;
            std::size_t from = 0;
            for (std::size_t size = 0; size < sizes; ++size) {
                const auto& [kept, rented] = table[year][size];
                if (const Usd so_far = paths.cost[size] - each * kept.units; so_far < least) {
                    least = so_far;
                    from = size;
                }
                paths.before[year][size] = from;
                paths.cost[size] =
                    year == 0 && start.value_or(size) != size
                        ? never
                        : least + each * kept.units + rented.cost + working * (kept.in_use * timeline_.span(year));
            }
        }
        return paths;
    }

    const Timeline& timeline_;
    const Supplies& supplies_;
    std::unordered_map<const Supply*, Rates> rates_;
    std::map<const Chip*, std::vector<Renters>> beside_;
    std::vector<Renters> all_rented_;
    std::vector<Course> courses_;
};

} // namespace

std::vector<Course> mixed_courses(const Timeline& timeline, const std::vector<const Supply*>& supplies,
                                  bool by_first_year, const std::stop_token& stop) {
    return Search(timeline, supplies).run(by_first_year, stop);
}

} // namespace ridgepoint
