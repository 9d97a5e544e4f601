#include "core/base/numbers.h"
#include "core/planning/plan/stress.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/views/plan/plan_views.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_labels.h"
#include "core/report/wording/workload_words.h"

#include <numeric>

namespace ridgepoint {
namespace {

/// "Own 24 × B200", over what is rented beside it.
Cell holdings_cell(const CourseYear& year, const PlannedWorkload& part) {
    Strings lines;
    const Holding* only = nullptr;
    for (const Holding* holding : year.holdings()) {
        if (holding->supply == nullptr) {
            continue;
        }
        only = holding;
        const Option& option = holding->supply->option;
        if (!part.course()->host.empty()) {
            return {say("Idle hours of {}", part.course()->host)};
        }
        if (option.api()) {
            lines.push_back(say("Call {}", name_of(*holding->supply)));
        } else if (option.system()) {
            lines.push_back(say("Own {} × {}", format_exact(holding->chips()), option.chip->short_name));
        } else if (holding == &year.burst) {
            lines.push_back(say("Rent {} × {}", format_exact(holding->chips()), option.chip->short_name));
        } else {
            lines.push_back(say("Reserve {} × {}", format_exact(holding->chips()), option.chip->short_name));
        }
    }
    if (only != nullptr && !part.workload.has_traffic()) {
        lines.push_back(say("{} a run", duration_of(only->supply->option.run_time())));
    }
    return lines.empty() ? dash_cell() : Cell{joined(lines, "\n")};
}

Row placement_row(const StudyResults& results, const PlannedWorkload& part) {
    Row row{.label = part.name,
            .unit = part.name == part.workload.model_name() ? "" : part.workload.model_name(),
            .help = part.workload.model_name(),
            .cells = std::vector<Cell>(results.plan()->cash.size() + 1, dash_cell())};
    if (!part.course()) {
        row.cells[0] = {part.is_left_out() ? phrase("Left out")
                                           : say("On a device: {}", fleet_name(*part.ranking.leader))};
        return row;
    }
    row.cells = mapped(part.course()->years, [&](const CourseYear& year) { return holdings_cell(year, part); });
    row.cells.push_back(money_cell(results.study.costs, part.ranking.leader->total()));
    return row;
}

std::vector<Column> year_columns(const Plan& plan) {
    return mapped(plan.cash,
                  [&](const YearCash& year) { return Column{say("Year {}", &year - plan.cash.data() + 1)}; });
}

} // namespace

TableSpec placement_table(const StudyResults& results) {
    const Plan* plan = results.plan();
    if (!plan) {
        return {};
    }
    TableSpec table{.corner = phrase("Workload"),
                    .columns =
                        mapped(year_columns(*plan), [](const Column& year) { return word_column(year.title, 2.6); }),
                    .note = phrase("Rentals are counted at their peak."),
                    .title = phrase("Which workload runs where")};
    table.columns.push_back(
        {.title = phrase("Total"), .subtitle = results.study.costs.in_dollars() ? "" : results.study.costs.currency});
    table.rows =
        mapped(all_by_cost(*plan), [&](std::size_t place) { return placement_row(results, plan->workloads[place]); });
    return table;
}

TableSpec cash_table(const StudyResults& results) {
    const Plan* plan = results.plan();
    if (plan == nullptr || by_cost(*plan).empty()) {
        return {};
    }
    TableSpec table{.corner = say("Cash, {}", results.study.costs.symbol()),
                    .columns = year_columns(*plan),
                    .note = phrase("Running costs are rents, fees, power, space, upkeep, financing and software."),
                    .title = phrase("Cash by year")};
    table.columns.push_back({phrase("In all")});
    const auto add = [&](const char* label, const auto& part) {
        std::vector<Usd> amounts = mapped(plan->cash, part);
        amounts.push_back(std::accumulate(amounts.begin(), amounts.end(), Usd{}));
        table.rows.push_back({.label = label, .cells = mapped(amounts, [&](Usd amount) {
                                                  return money_cell(results.study.costs, amount);
                                              })});
    };
    add(phrase("Purchases"), &YearCash::capital);
    add(phrase("Running costs"), &YearCash::running);
    add(phrase("Cash paid"), &YearCash::paid);
    table.rows.back().strong = true;
    add(phrase("Resale at the end"), &YearCash::resale);
    add(phrase("Total, after resale"), &YearCash::total);
    table.rows.back().strong = true;
    return table;
}

TableSpec capacity_table(const StudyResults& results) {
    const Plan* plan = results.plan();
    if (!plan) {
        return {};
    }
    TableSpec table{.corner = phrase("Times the first year's peak"),
                    .columns = year_columns(*plan),
                    .note = phrase("The base is what is bought or reserved. Capacity keeps each workload's headroom."),
                    .title = phrase("Demand, capacity and power")};
    const auto add = [&](const std::string& label, const auto& value_in) {
        Row& row = table.rows.emplace_back(Row{label});
        for (std::size_t year = 0; year < plan->cash.size(); ++year) {
            row.cells.push_back({.text = format_figure(value_in(year)), .value = value_in(year)});
        }
    };
    for (const std::size_t place : by_cost(*plan)) {
        const PlannedWorkload& part = plan->workloads[place];
        if (part.workload.has_traffic()) {
            const std::vector<CourseYear>& years = part.course()->years;
            add(say("{}: peak", part.name), [&](std::size_t year) { return part.workload.load.peak_in(year); });
            add(say("{}: base", part.name),
                [&](std::size_t year) { return years[year].kept.capacity + years[year].reserved.capacity; });
        }
    }
    if (plan->burden.site > Watts{}) {
        add(phrase("The site's power, kW"), [&](std::size_t year) { return plan->site_power(year) / unit::kilowatt; });
    }
    return table;
}

std::string outcome_of(const StudyResults& results, const Rival& rival) {
    if (rival.total) {
        return results.study.costs.money(*rival.total);
    }
    if (rival.policy == Rival::Policy::api && rival.on_apis == 0) {
        return phrase("no API is eligible");
    }
    return rival.policy == Rival::Policy::measured ? phrase("not every workload has one that fits")
                                                   : phrase("cannot do all the work");
}

TableSpec rivals_table(const StudyResults& results) {
    const Plan* plan = results.plan();
    if (plan == nullptr || plan->rivals.empty()) {
        return {};
    }
    const CostSettings& costs = results.study.costs;
    TableSpec table{.corner = phrase("Policy"),
                    .columns = {{phrase("Total cost"), costs.symbol()}, {phrase("Over the plan"), costs.symbol()}},
                    .rows = {{.label = phrase("The plan"),
                              .strong = true,
                              .cells = {money_cell(costs, plan->burden.total), dash_cell()}}},
                    .title = phrase("The plan against simpler ones")};
    for (const Rival& rival : plan->rivals) {
        table.rows.push_back(
            {.label = label_of(rival),
             .cells = {rival.total ? money_cell(costs, *rival.total) : Cell{capitalised(outcome_of(results, rival))},
                       rival.total ? money_cell(costs, std::max(*rival.total - plan->burden.total, Usd{}))
                                   : dash_cell()}});
    }
    return table;
}

TableSpec stress_table(const StudyResults& results) {
    const Plan* plan = results.plan();
    if (plan == nullptr || by_cost(*plan).empty()) {
        return {};
    }
    const CostSettings& costs = results.study.costs;
    TableSpec table{.corner = phrase("If it turns out"),
                    .columns = {{phrase("Total cost"), costs.symbol()},
                                {phrase("Spent on unused capacity"), costs.symbol()},
                                {phrase("More chips needed"), phrase("at the peak")}},
                    .note =
                        phrase("Purchases and reservations stay as planned, and any more chips are rented by use. "
                               "Unused capacity counts only whole systems or instances. "
                               "Slower chips are at the slow end of their speed's 80% range; prices do not vary here."),
                    .title = phrase("If the load turns out otherwise")};
    // The factors are given for the dearest workload that grows.
    double growth = 1;
    for (const std::size_t place : by_cost(*plan)) {
        growth = growth == 1 ? plan->workloads[place].ranking.model.load().growth_per_year : growth;
    }
    const auto label = [growth](Stress::Case what) -> std::string {
        return growth == 1 || what == Stress::Case::slow_chips
                   ? label_of(what)
                   : say("{}: {} a year", label_of(what), signed_percent(growth_if(what, growth) - 1));
    };
    for (const Stress& stress : plan->stresses) {
        table.rows.push_back(
            {.label = label(stress.what),
             .strong = stress.what == Stress::Case::planned,
             .cells = {money_cell(costs, stress.total, stress.unmet ? phrase("with work unserved") : ""),
                       money_cell(costs, stress.wasted),
                       {format_exact(stress.chips_lacking), "", stress.chips_lacking}}});
    }
    for (const std::ptrdiff_t column : {2, 1}) {
        if (std::ranges::all_of(table.rows, [&](const Row& row) { return row.cells[column].value == 0; })) {
            table.columns.erase(table.columns.begin() + column);
            std::ranges::for_each(table.rows, [&](Row& row) { row.cells.erase(row.cells.begin() + column); });
        }
    }
    return table;
}

TableSpec planned_scenario_table(const StudyResults& results) {
    TableSpec table{.corner = phrase("Scenarios"),
                    .rows = {{phrase("Total cost")},
                             {phrase("Cash up front")},
                             {phrase("The site's power, kW")},
                             {phrase("Workloads served")}}};
    const auto add = [&](const std::string& name, const Plan* plan, const Ranking* ranking, const Study& study) {
        Burden burden = plan ? plan->burden : Burden{};
        std::size_t served = plan ? by_cost(*plan).size() : 0;
        if (const Option* leader = plan ? nullptr : ranking->leader; leader != nullptr && leader->cost) {
            burden = {leader->total(), leader->cost->upfront(), leader->system() ? leader->energy->facility : Watts{}};
            served = study.workloads.size();
        }
        table.columns.push_back({name, counted(study.procurement.years, "year")});
        table.rows[0].cells.push_back(money_cell(study.costs, burden.total));
        table.rows[1].cells.push_back(money_cell(study.costs, burden.upfront));
        table.rows[2].cells.push_back({format_figure(burden.site / unit::kilowatt), "", burden.site / unit::kilowatt});
        table.rows[3].cells.push_back({say("{} of {}", served, study.workloads.size())});
    };
    add(phrase("Current"), results.plan(), results.ranking.get(), results.study);
    for (std::size_t index = 0; const Scenario& scenario : results.study.scenarios) {
        const ScenarioResult& result = results.what_ifs()->scenarios[index++];
        add(scenario.name, result.plan.get(), result.ranking.get(), results.study.in(scenario));
    }
    return table;
}

} // namespace ridgepoint
