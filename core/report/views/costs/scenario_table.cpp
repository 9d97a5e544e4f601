// The study's plan beside those of its scenarios.

#include "core/base/numbers.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/order_words.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

struct ScenarioColumn {
    std::string name;
    const Plan* plan = nullptr;
};

/// A scenario may have its own copy of the catalog, so chips are matched by id. Empty for the APIs.
std::string contender_id(const Option& option) {
    return option.contender() ? option.chip->id : "";
}

void add_plans(TableSpec& table, const CostSettings& costs, const std::vector<ScenarioColumn>& cases) {
    const auto add = [&](const char* label, const auto& cell_of) {
        table.rows.push_back({.label = label, .cells = mapped(cases, [&](const ScenarioColumn& each) {
                                                  return each.plan->is_priced() ? cell_of(*each.plan) : dash_cell();
                                              })});
    };
    add(phrase("The plan"), [](const Plan& plan) {
        const std::size_t served = plan.by_cost().size();
        return Cell{advice_for(plan.orders, false),
                    served < plan.workloads.size() ? say("{} of {} workloads", served, plan.workloads.size()) : ""};
    });
    add(phrase("Total cost"), [&](const Plan& plan) {
        return money_cell(costs, plan.total(), counted(plan.largest().model.years(), "year"));
    });
    table.rows.back().strong = true;
    add(phrase("Cash up front"), [&](const Plan& plan) { return money_cell(costs, plan.use.upfront); });
    add(phrase("The site's power, kW"), [](const Plan& plan) {
        return Cell{format_figure(plan.use.site / unit::kilowatt), "", plan.use.site / unit::kilowatt};
    });
}

void add_chips(TableSpec& table, const StudyResults& results, const std::vector<ScenarioColumn>& cases) {
    // In a search of the whole market, a scenario's recommendation may be far behind today.
    std::vector<const Option*> options = results.best_per_chip();
    for (const ScenarioColumn& each : cases) {
        options.push_back(each.plan->workloads.front().recommended());
    }
    std::set<std::string> seen;
    std::erase_if(
        options, [&](const Option* option) { return option == nullptr || !seen.insert(contender_id(*option)).second; });
    table.rows.push_back({.label = phrase("Each chip's best option")});
    for (const Option* option : options) {
        table.rows.push_back(
            {.label = option->api() ? phrase("Hosted API") : option->chip->short_name,
             .ink = ink_of(results, *option),
             .cells = mapped(cases, [&](const ScenarioColumn& each) {
                 const WorkloadPlan& workload_plan = each.plan->workloads.front();
                 const Option* best =
                     workload_plan.best_on(workload_plan.model.data().catalog.chip(contender_id(*option)));
                 Cell cell = best != nullptr && best->cost
                                 ? cost_cell(workload_plan, *best,
                                             best->eligible() ? period_of(workload_plan.model) : phrase("not eligible"))
                                 : dash_cell();
                 cell.ref = {};
                 return cell;
             })});
    }
}

} // namespace

TableSpec scenario_table(const StudyResults& results) {
    if (results.study.scenarios.empty() || !results.what_ifs()) {
        return {};
    }
    std::vector<ScenarioColumn> cases{{phrase("Current"), results.plan.get()}};
    for (const Scenario& scenario : results.study.scenarios) {
        cases.push_back({scenario.name, results.background->scenario_results[cases.size() - 1].plan.get()});
    }
    TableSpec table{.corner = phrase("Scenarios"),
                    .columns = mapped(cases, [&](const ScenarioColumn& each) {
                        return Column{each.name, results.study.costs.in_dollars() ? "" : results.study.costs.currency};
                    })};
    add_plans(table, results.study.costs, cases);
    if (std::ranges::all_of(cases, [](const ScenarioColumn& each) { return each.plan->workloads.size() == 1; })) {
        add_chips(table, results, cases);
        Strings descriptions;
        for (const ScenarioColumn& each : cases) {
            if (const std::optional<Workload>& workload = each.plan->workloads.front().workload) {
                descriptions.push_back(fmt::format("{}: {}.", each.name, describe(*workload)));
            }
        }
        table.note = joined(descriptions, "\n");
    }
    return table;
}

} // namespace ridgepoint
