#include "core/planning/plan/stress.h"

#include "core/planning/plan/prospects.h"

#include <cmath>

namespace ridgepoint {
namespace {

using Case = Stress::Case;

/// On each year's load.
std::vector<double> factors_for(Case what, const PlannedWorkload& part, std::size_t years) {
    const Load& planned = part.ranking.model.load();
    const Load actual{.growth_per_year = growth_if(what, planned.growth_per_year)};
    const Deployment* sized = part.ranking.leader->sized();
    const double slower = what == Case::slow_chips && sized != nullptr ? sized->certainty.around(1).high : 1;
    std::vector<double> factors(years);
    for (std::size_t year = 0; year < years; ++year) {
        factors[year] = slower * actual.peak_in(year) / planned.peak_in(year);
    }
    return factors;
}

/// The cheapest for the heaviest load that may be paid by use, on software that the course has already.
const Supply* stand_by(const Prospects& prospects, const Course& course) {
    const Supply* best = nullptr;
    const auto cost_of = [&](const Supply& supply) {
        return supply.tariffs.back().taken.front().total() * supply.units_for(prospects.timeline.heaviest());
    };
    const std::vector<std::uint64_t> stacks = mapped(course.supplies(), &Supply::stack);
    for (const Supply& each : prospects.supplies) {
        if (each.term == Supply::Term::by_use && each.option.may_lead() &&
            (each.stack == 0 || contains(stacks, each.stack)) && (best == nullptr || cost_of(each) < cost_of(*best))) {
            best = &each;
        }
    }
    return best;
}

struct Outcome {
    Usd extra;
    Usd wasted;
    std::array<double, most_years> lacking{};
    bool unmet = false;
};

void add_waste(const std::vector<Order>& orders, const CourseYear& held, std::size_t year, const Timeline& timeline,
               Outcome& outcome) {
    double below = 0;
    for (const Holding* holding : {&held.kept, &held.reserved}) {
        const double load = std::min(left_over(timeline.peak(year), below), holding->capacity);
        below += holding->capacity;
        for (const Order& order : orders) {
            if (order.supply == holding->supply && order.units > 0) {
                const double idle = std::max(1 - holding->supply->units_for(load) / holding->units, 0.0);
                outcome.wasted += burden_of(order.cost, order.year).yearly.at(year) * idle;
            }
        }
    }
}

void add_traffic(const Prospects& prospects, const PlannedWorkload& part, const Timeline& timeline, Outcome& outcome) {
    Course course = *part.course();
    const Supply* spare = stand_by(prospects, course);
    for (std::size_t year = 0; year < course.years.size(); ++year) {
        auto& [kept, reserved, burst] = course.years[year];
        add_waste(part.orders, course.years[year], year, timeline, outcome);
        kept = kept.supply ? timeline.held(*kept.supply, kept.units, kept.capacity, year) : kept;
        const double base = kept.capacity + reserved.capacity;
        const double planned = burst.chips();
        if (const Supply* by_use = burst.supply ? burst.supply : spare) {
            burst = timeline.burst(*by_use, year, base);
            outcome.lacking.at(year) += std::max(burst.chips() - planned, 0.0);
        } else if (const double short_by = left_over(timeline.peak(year), base); short_by > 0) {
            const Supply& like = kept.supply ? *kept.supply : *reserved.supply;
            outcome.lacking.at(year) += like.units_for(short_by) * like.unit_chips();
            outcome.unmet = true;
        }
    }
    outcome.extra += burden_of(timeline, course).total - burden_of(prospects.timeline, *part.course()).total;
}

void add_runs(const Prospects& prospects, const PlannedWorkload& part, const std::vector<double>& factors,
              Outcome& outcome) {
    const Timeline& timeline = prospects.timeline;
    const Option& leader = *part.ranking.leader;
    const Supply* rented = first_where(prospects.supplies, [](const Supply& each) {
        return each.term == Supply::Term::by_use && each.option.may_lead();
    });
    const bool kept = part.course()->lead().supply->term != Supply::Term::by_use && part.course()->host.empty();
    for (std::size_t year = 0; year < timeline.years(); ++year) {
        const double planned = timeline.runs_in(year);
        for (const Order& order : part.orders) {
            if (kept) {
                outcome.wasted += burden_of(order.cost, order.year).yearly.at(year) * std::max(1 - factors[year], 0.0);
            } else if (order.year == year && part.course()->host.empty()) {
                outcome.extra += order.cost.total() * (factors[year] - 1);
            }
        }
        // A cluster takes what its year has time for, and idle hours no more than was planned.
        const auto& clusters = part.course()->lead().supply->clusters;
        const Deployment& cluster = clusters.empty() ? *leader.deployment : *clusters[year];
        const double room =
            kept ? timeline.span(year) * (unit::year / cluster.as<TrainingPerformance>()->duration) : planned;
        if (const double beyond = planned * factors[year] - room;
            beyond > 0 && (kept || !part.course()->host.empty())) {
            outcome.lacking.at(year) += kept ? std::ceil(beyond / room * cluster.units()) * cluster.shape.chips : 0;
            outcome.extra += rented ? rented->option.total() * (beyond / *timeline.model().runs()) : Usd{};
            outcome.unmet = outcome.unmet || rented == nullptr;
        }
    }
}

Stress stress_of(const Plan& plan, Case what) {
    Outcome outcome;
    for (std::size_t place = 0; place < plan.workloads.size(); ++place) {
        const PlannedWorkload& part = plan.workloads[place];
        if (!part.course()) {
            continue;
        }
        const Prospects& prospects = *plan.prospects[place];
        const std::vector<double> factors = factors_for(what, part, prospects.timeline.years());
        if (!part.ranking.model.runs()) {
            add_traffic(prospects, part, prospects.timeline.scaled(factors), outcome);
            continue;
        }
        add_runs(prospects, part, factors, outcome);
    }
    return {what, plan.burden.total + outcome.extra, outcome.wasted, std::ranges::max(outcome.lacking), outcome.unmet};
}

} // namespace

double growth_if(Case what, double planned) {
    if (what != Case::half_growth && what != Case::double_growth) {
        return planned;
    }
    return std::max(1 + (planned - 1) * (what == Case::half_growth ? 0.5 : 2), growth_factors.low);
}

std::vector<Stress> stresses_of(const Plan& plan) {
    const bool grows = plan.cash.size() > 1 && std::ranges::any_of(plan.workloads, [](const PlannedWorkload& part) {
                           return part.course() != nullptr && part.ranking.model.load().growth_per_year != 1;
                       });
    return mapped(grows ? std::vector{Case::half_growth, Case::planned, Case::double_growth, Case::slow_chips}
                        : std::vector{Case::planned, Case::slow_chips},
                  [&](Case what) { return stress_of(plan, what); });
}

} // namespace ridgepoint
