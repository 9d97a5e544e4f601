#include "core/planning/plan/plan.h"

#include "core/planning/plan/planner.h"
#include "core/planning/plan/stress.h"

#include <cmath>

namespace ridgepoint {
namespace {

void add_cash(std::vector<YearCash>& cash, const CostBreakdown& cost, std::size_t from) {
    cash[from].capital += cost.purchase();
    cash.back().resale += cost[CostItem::resale];
    CostBreakdown running = cost;
    for (const CostItem item : {CostItem::chips, CostItem::servers, CostItem::network, CostItem::resale}) {
        running[item] = {};
    }
    std::size_t year = from;
    for (const Usd paid : running.by_year(static_cast<double>(cash.size() - from))) {
        cash[year++].running += paid;
    }
}

} // namespace

bool PlannedWorkload::is_proven() const {
    return ranking.leader->proven();
}

Watts Plan::site_power(std::size_t year, std::optional<std::size_t> only) const {
    Watts power;
    for (std::size_t place = 0; place < workloads.size(); ++place) {
        if (const Course* course = workloads[place].course(); course != nullptr && only.value_or(place) == place) {
            power += energy_of(workloads[place].ranking.model, course->years[year].kept).facility;
        }
    }
    return power;
}

std::size_t Plan::year_of_full_site() const {
    std::size_t year = 0;
    while (site_power(year) < site_power(cash.size() - 1)) {
        ++year;
    }
    return year;
}

bool Plan::is_paid_at_once() const {
    Usd later;
    for (std::size_t year = 1; year < cash.size(); ++year) {
        later += cash[year].paid();
    }
    return cash.size() > 1 && later < 0.02 * cash.front().paid();
}

Chips Plan::chips() const {
    Chips chips;
    for (const PlannedWorkload& part : workloads) {
        for (const Supply* supply : part.course() ? part.course()->supplies() : std::vector<const Supply*>()) {
            if (supply->option.contender()) {
                add_once(chips, supply->option.chip);
            }
        }
    }
    return chips;
}

Plan plan_for(const RankingInputs& inputs, const std::vector<Workload>& workloads, const std::stop_token& stop,
              const Progress& progress) {
    Planner planner(inputs, workloads, stop, progress);
    const Selection chosen = planner.best();
    Plan plan{.prospects = planner.prospects,
              .burden = chosen.burden,
              .cash = std::vector<YearCash>(static_cast<std::size_t>(std::ceil(inputs.procurement.years))),
              .rivals = chosen.served.empty() ? std::vector<Rival>() : planner.rivals_of(chosen),
              .binds = planner.binds_of(chosen)};
    for (std::size_t place = 0; place < workloads.size(); ++place) {
        if (!planner.prospects[place]) {
            RankingInputs alone = inputs;
            alone.workload = workloads[place];
            plan.workloads.push_back({workloads[place], planner.names[place], rank(alone, stop)});
            continue;
        }
        const PlannedWorkload& part = plan.workloads.emplace_back(part_of(planner, chosen, place));
        for (const Order& order : part.orders) {
            add_cash(plan.cash, order.cost, order.year);
        }
        add_cash(plan.cash, part.software, 0);
    }
    plan.stresses = stresses_of(plan);
    return plan;
}

std::vector<std::size_t> by_cost(const Plan& plan) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < plan.workloads.size(); ++place) {
        if (plan.workloads[place].course()) {
            places.push_back(place);
        }
    }
    std::ranges::stable_sort(places, std::greater(),
                             [&](std::size_t place) { return plan.workloads[place].ranking.leader->total(); });
    return places;
}

std::vector<std::size_t> all_by_cost(const Plan& plan) {
    std::vector<std::size_t> places = by_cost(plan);
    for (std::size_t place = 0; place < plan.workloads.size(); ++place) {
        add_once(places, place);
    }
    return places;
}

} // namespace ridgepoint
