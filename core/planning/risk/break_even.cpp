#include "core/planning/risk/break_even.h"

namespace ridgepoint {
namespace {

/// The part of its cost that is in proportion to the work.
Usd variable_cost(const Option& option) {
    Usd sum;
    for (const Order& order : option.orders) {
        sum += order.follows_load ? order.charge.cost.total() : Usd{};
    }
    return sum;
}

/// Both totals are straight lines in the amount of work. This is where they cross, over today's amount.
std::optional<double> crossing(const Option& fleet, Usd fleet_variable, const Option& other) {
    const Usd other_variable = variable_cost(other);
    const Usd fixed = (fleet.total() - fleet_variable) - (other.total() - other_variable);
    return other_variable > fleet_variable ? std::optional(std::max(fixed / (other_variable - fleet_variable), 0.0))
                                           : std::nullopt;
}

} // namespace

Usd spent_by(const Orders& orders, Seconds time) {
    Usd sum;
    for (const Order& order : orders) {
        sum += order.charge.spent_by(time);
    }
    return sum;
}

std::vector<Seconds> turning_points(const std::vector<const Orders*>& all, Seconds period) {
    std::set<Seconds> times{Seconds{}, period};
    for (const Orders* orders : all) {
        for (const Order& order : *orders) {
            const Seconds start = static_cast<double>(order.charge.year) * unit::year;
            // A purchase is a step, which takes a point on each side.
            times.insert(
                {std::max(start - unit::second, Seconds{}), start, std::min(start + order.charge.duration, period)});
        }
    }
    return {times.begin(), times.end()};
}

std::optional<Seconds> payback(const Orders& own, const Orders& other, Seconds period) {
    const auto gap_at = [&](Seconds time) { return spent_by(own, time) - spent_by(other, time); };
    const std::vector<Seconds> times = turning_points({&own, &other}, period);
    for (std::size_t index = times.size() - 1; index > 0; --index) {
        const Seconds start = times[index - 1];
        const Seconds end = times[index];
        if (gap_at(start) > Usd{} || gap_at(end) > Usd{}) {
            const Usd closed = gap_at(start) - gap_at(end);
            return closed > Usd{} ? std::optional(start + (end - start) * (gap_at(start) / closed)) : std::nullopt;
        }
    }
    return Seconds{};
}

std::optional<Payback> payback_of(const Plan& plan) {
    const WorkloadPlan& largest = plan.largest();
    const bool buys = plan.cost.purchase() > Usd{};
    const Seconds period = largest.model.period();
    if (plan.workloads.size() > 1) {
        const Baseline* cloud = plan.baseline(Baseline::Policy::cloud);
        return buys && cloud != nullptr && cloud->total
                   ? std::optional(Payback{payback(plan.orders, cloud->orders, period)})
                   : std::nullopt;
    }
    const Option* other = first_where(
        largest.options, [buys](const Option& each) { return each.eligible() && each.uses(Way::buy) != buys; });
    if (!other) {
        return std::nullopt;
    }
    return buys ? Payback{payback(plan.orders, other->orders, period), nullptr, other}
                : Payback{payback(other->orders, plan.orders, period), other};
}

BreakEven break_even_in(const WorkloadPlan& plan, const Chip& chip) {
    const CostModel& model = plan.model;
    BreakEven result{plan.best_on(&chip, Way::buy), plan.best_on(&chip, Way::on_demand), plan.best_on(nullptr)};
    const Option* own = result.own = result.own != nullptr && result.own->host.empty() ? result.own : nullptr;
    if (own != nullptr && result.rent != nullptr) {
        // One run's rent ends with the run, so there is nothing for a purchase to catch up with.
        result.own_beats_rent_after =
            model.is_one_run() ? std::nullopt : payback(own->orders, result.rent->orders, model.period());
        const double today =
            model.runs() ? *model.runs() * own->run_time() / model.period() : model.load().mean_share();
        const std::optional<double> factor = crossing(*own, variable_cost(*own), *result.rent);
        result.utilisation = factor ? std::optional(today * *factor) : std::nullopt;
    }
    // The fleet is taken as it is, and only its own calls to an API grow with the volume.
    const auto volume_for = [&](const Option* fleet) -> std::optional<double> {
        const std::optional<double> factor = fleet != nullptr && result.api != nullptr
                                                 ? crossing(*fleet, (*fleet->cost)[CostItem::api], *result.api)
                                                 : std::nullopt;
        return factor ? std::optional(*factor * model.work_done() / (months_in_a_year * model.years())) : std::nullopt;
    };
    if (own != nullptr && result.api != nullptr) {
        result.own_beats_api_after = payback(own->orders, result.api->orders, model.period());
    }
    result.own_volume = volume_for(own);
    result.rent_volume = volume_for(result.rent);
    return result;
}

} // namespace ridgepoint
