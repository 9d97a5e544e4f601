#include "core/planning/plan/timeline.h"

#include <cmath>
#include <limits>
#include <utility>

namespace ridgepoint {
namespace {

using Term = Supply::Term;
constexpr double any_number = std::numeric_limits<double>::infinity();

CostModel steady_for(const CostModel& model, double years) {
    Procurement procurement = model.procurement();
    procurement.years = years;
    CostSettings settings = model.settings();
    settings.inputs.erase("peak_to_average");
    Demand demand = model.demand();
    if (auto* traffic = std::get_if<Traffic>(&demand)) {
        traffic->load = {};
    } else {
        demand = Traffic{};
    }
    return {model.data(), settings, procurement, demand};
}

Term term_of(const Option& option, bool in_runs) {
    if (option.system() != nullptr ||
        (option.way == Way::reserved && (in_runs || option.offer()->kind == PriceKind::reserved_3y))) {
        return Term::kept;
    }
    return !in_runs && (option.way == Way::reserved || option.way == Way::capacity_block) ? Term::yearly : Term::by_use;
}

} // namespace

Timeline::Timeline(const CostModel& model)
    : model_(model), utilisation_(model.input("utilisation_percent") / 100),
      price_fall_(model.input("price_fall_per_year")) {
    for (std::size_t year = 0; static_cast<double>(year) < model.years(); ++year) {
        const double left = model.years() - static_cast<double>(year);
        from_.push_back(steady_for(model, left));
        within_.push_back(steady_for(model, std::min(left, 1.0)));
        peaks_.push_back(model.load().peak_in(year));
    }
    std::map<double, double, std::greater<>> weights;
    for (const double load : model.loads()) {
        weights[load] += 1 / static_cast<double>(model.loads().size());
    }
    levels_ = mapped(weights, [](const auto& entry) { return Level{entry.first, entry.second}; });
    levels_.front().duty_cycle = 1 / model.load().burst_factor;
}

double Timeline::runs_in(std::size_t year) const {
    if (model_.is_one_run()) {
        return year == 0 ? 1 : 0;
    }
    return std::get<Runs>(model_.demand()).per_year * peak(year) * span(year);
}

Timeline Timeline::scaled(const std::vector<double>& factors) const {
    Timeline other = *this;
    std::ranges::transform(peaks_, factors, other.peaks_.begin(), std::multiplies());
    return other;
}

double Timeline::price_in(std::size_t year) const {
    return std::pow(1 - price_fall_, static_cast<double>(year));
}

Supply::Tariff Timeline::tariff_of(const Option& option, double units) const {
    Supply::Tariff tariff{.most_units = units};
    const double fleet = std::min(units, 1e6);
    const std::optional<double> draw = option.chip_draw();
    const auto owning = [&](const CostModel& model, std::size_t year, double busy) {
        System system = *option.system();
        *system.price *= price_in(year);
        return model.owning(*option.chip, system, fleet, {.busy = busy, .chip_draw = draw}).times(1 / fleet);
    };
    for (std::size_t year = 0; year < years(); ++year) {
        const CostModel& model = term_of(option, false) == Term::kept ? from_[year] : within_[year];
        if (option.system()) {
            tariff.taken.push_back(owning(model, year, 0));
            continue;
        }
        CostBreakdown cost = option.api()
                                 ? model.calling(*option.api())
                                 : model.renting(*option.chip, *option.offer(), option.deployment->shape.chips, 1, {});
        cost.prepaid = std::min(cost.prepaid, cost.total());
        tariff.taken.push_back(cost.times(price_in(year)));
    }
    if (option.system()) {
        tariff.working = owning(within_.front(), 0, 1);
        tariff.working.add(owning(within_.front(), 0, 0).times(-1));
    }
    return tariff;
}

Supply Timeline::supply_of(const Option& option, const Deployment* larger,
                           std::vector<std::shared_ptr<const Deployment>> clusters) const {
    const bool taken_whole = model_.runs() && clusters.empty();
    Supply supply{.option = option, .term = term_of(option, taken_whole), .clusters = std::move(clusters)};
    if (taken_whole) {
        return supply;
    }
    if (!supply.clusters.empty()) {
        supply.option.deployment = supply.clusters.front();
    } else if (option.sized()) {
        supply.layouts.push_back(option.sized()->pool);
    }
    if (larger) {
        supply.layouts.push_back(larger->pool.scaled(1 / heaviest()));
    }
    if (const System* system = option.system()) {
        supply.tariffs.push_back(tariff_of(option, 1));
        const double in_an_office = std::floor(model_.data().costs.office_power / *system->power);
        if (!model_.is_housed(*option.chip, *system, 2)) {
            supply.tariffs.push_back(tariff_of(option, in_an_office));
        }
    }
    supply.tariffs.push_back(tariff_of(option, any_number));
    return supply;
}

Holding Timeline::held(const Supply& supply, double units, double capacity, std::size_t year, double below) const {
    if (units == 0) {
        return {};
    }
    Holding holding{&supply, units, capacity};
    // Only a system's electricity follows its use.
    if (const double most = std::min(capacity, left_over(peak(year), below)); supply.option.system() && most > 0) {
        double carried = 0;
        for (const Level& level : levels_) {
            carried += level.weight * level.duty_cycle * std::min(capacity, left_over(level.load * peak(year), below));
        }
        holding.in_use = std::min(units, supply.units_for(most)) * carried / most * utilisation_;
    }
    return holding;
}

Holding Timeline::burst(const Supply& supply, std::size_t year, double below) const {
    const double most = left_over(peak(year), below);
    if (most == 0) {
        return {};
    }
    Holding holding{&supply, supply.units_for(most), most};
    for (const Level& level : levels_) {
        const double load = left_over(level.load * peak(year), below);
        if (load == 0) {
            break;
        }
        holding.in_use += level.weight * (supply.option.api() ? level.duty_cycle : 1) *
                          (load == most ? holding.units : supply.units_for(load));
    }
    return holding;
}

CourseYear Timeline::year_of_runs(const Supply& supply, std::size_t year) const {
    if (!supply.clusters.empty()) {
        const Deployment& cluster = *supply.clusters[year];
        const double busy = runs_in(year) * (cluster.as<TrainingPerformance>()->duration / unit::year) / span(year);
        const Holding holding{&supply, cluster.units(), peak(year), cluster.units() * busy};
        return supply.term == Term::kept ? CourseYear{.kept = holding} : CourseYear{.reserved = holding};
    }
    const Holding holding{&supply, supply.option.units, peak(year), runs_in(year) / *model_.runs()};
    if (supply.term != Term::kept) {
        return holding.in_use > 0 ? CourseYear{.burst = holding} : CourseYear{};
    }
    // One run's reservation ends with its term.
    return static_cast<double>(year) * unit::year < supply.option.cost->paid_over ? CourseYear{holding} : CourseYear{};
}

Course Timeline::all_on(const Supply& supply) const {
    Course course;
    double kept = 0;
    for (std::size_t index = 0; index < years(); ++index) {
        CourseYear& year = course.years.emplace_back();
        if (model_.runs()) {
            year = year_of_runs(supply, index);
        } else if (supply.term == Term::by_use) {
            year.burst = burst(supply, index, 0);
        } else {
            const double needed = supply.units_for(peak(index));
            kept = supply.term == Term::kept ? std::max(kept, needed) : needed;
            Holding& tier = supply.term == Term::kept ? year.kept : year.reserved;
            tier = held(supply, kept, supply.capacity_of(kept), index);
        }
    }
    return course;
}

CostBreakdown Timeline::cost_by_use(const Holding& used, std::size_t year) const {
    if (!model_.runs()) {
        return used.supply->tariffs.back().taken[year].times(used.in_use);
    }
    CostBreakdown cost = used.supply->option.cost->times(used.in_use * price_in(year));
    cost.prepaid = std::min(used.supply->option.cost->prepaid, cost.total());
    return cost;
}

std::vector<Order> Timeline::orders_of(const Course& course) const {
    std::vector<Order> orders;
    const auto add = [&](const Holding& holding, std::size_t year, double units, CostBreakdown cost) {
        if (holding.supply->term != Term::kept || units == 0 || !course.host.empty()) {
            cost.paid_over = span(year) * unit::year;
        }
        orders.push_back({holding.supply, year, units, cost});
    };
    const double fleet = course.years.back().kept.units;
    double held_before = 0;
    for (std::size_t year = 0; year < years(); ++year) {
        const auto& [kept, reserved, used] = course.years[year];
        if (const Supply* supply = kept.supply) {
            const bool taken_whole = model_.runs() && supply->clusters.empty();
            const double added = kept.units - std::exchange(held_before, kept.units);
            if (added > 0) {
                add(kept, year, added,
                    taken_whole ? *supply->option.cost : supply->tariff_for(fleet).taken[year].times(added));
            }
            if (supply->option.system() != nullptr && !taken_whole) {
                add(kept, year, 0, supply->tariff_for(fleet).working.times(kept.in_use * span(year)));
            }
        }
        if (reserved.supply) {
            add(reserved, year, reserved.units, reserved.supply->tariffs.back().taken[year].times(reserved.units));
        }
        if (used.supply != nullptr && !course.host.empty()) {
            add(used, year, 0, used.supply->tariffs.back().working.times(used.in_use * span(year)));
        } else if (used.supply) {
            add(used, year, used.units, cost_by_use(used, year));
        }
    }
    return orders;
}

} // namespace ridgepoint
