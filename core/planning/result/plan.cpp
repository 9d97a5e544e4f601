#include "core/planning/result/plan.h"

namespace ridgepoint {

std::vector<std::size_t> Plan::by_cost() const {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < workloads.size(); ++index) {
        if (workloads[index].priced()) {
            indices.push_back(index);
        }
    }
    std::ranges::stable_sort(indices, std::greater(),
                             [&](std::size_t index) { return workloads[index].priced()->total(); });
    return indices;
}

std::vector<std::size_t> Plan::all_by_cost() const {
    std::vector<std::size_t> indices = by_cost();
    for (std::size_t index = 0; index < workloads.size(); ++index) {
        add_once(indices, index);
    }
    return indices;
}

Chips Plan::chips() const {
    Chips used;
    for (const std::size_t index : by_cost()) {
        for (const Allocation* each : workloads[index].priced()->allocations()) {
            if (!each->offer->api()) {
                add_once(used, each->chip);
            }
        }
    }
    return used;
}

bool Plan::is_steady() const {
    return is_stated_per_period() && (!is_priced() || largest().priced()->is_steady());
}

std::size_t Plan::year_of_full_site() const {
    return static_cast<std::size_t>(std::ranges::max_element(years, {}, &YearSummary::site) - years.begin());
}

const Stress* Plan::stress(Stress::Case what) const {
    return first_where(stresses, [what](const Stress& each) { return each.what == what; });
}

const Baseline* Plan::baseline(Baseline::Policy policy) const {
    return first_where(baselines, [policy](const Baseline& each) { return each.policy == policy; });
}

std::vector<YearSummary> years_of(const Orders& orders, const CostModel& model) {
    std::vector<YearSummary> years(static_cast<std::size_t>(std::ceil(model.years())));
    for (const Order& order : orders) {
        const Charge& charge = order.charge;
        const Usd purchase = charge.cost.purchase();
        const Usd migration = charge.cost[CostItem::migration];
        const Usd resale = charge.cost[CostItem::resale];
        years[charge.year].capital += purchase;
        years[charge.year].running += migration;
        years.back().resale += resale;
        for (std::size_t year = charge.year; year < years.size(); ++year) {
            years[year].running += (charge.cost.total() - purchase - migration - resale) * charge.share_in(year);
            if (order.offer && order.offer->system() != nullptr) {
                years[year].site += model.energy(hardware_of(*order.chip, *order.offer), order.units, {}).facility;
            }
        }
    }
    return years;
}

} // namespace ridgepoint
