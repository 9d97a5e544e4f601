// What a plan orders in each year.
#include "core/base/numbers.h"
#include "core/report/views/costs/option_cells.h"
#include "core/report/views/plan/plan_views.h"

namespace ridgepoint {
namespace {

std::string terms_of(const Supply& supply) {
    const Option& option = supply.option;
    if (option.system()) {
        return phrase("Buy");
    }
    return option.offer() ? label_of(option.offer()->kind) : label_of(option.way);
}

std::string item_of(const Supply& supply) {
    const Option& option = supply.option;
    if (option.system()) {
        return option.system()->name;
    }
    const bool unnamed = option.offer() != nullptr && !option.offer()->chips;
    Strings parts{option.provider(), unnamed ? say("server of {} × {}", supply.unit_chips(), option.chip->short_name)
                                             : option.unit_name()};
    if (option.offer() != nullptr && !option.offer()->region.empty()) {
        parts.push_back(fmt::format("({})", option.offer()->region));
    }
    if (option.offer() != nullptr && joined(parts, " ").find(option.chip->short_name) == std::string::npos) {
        parts.push_back(say("with {} × {}", supply.unit_chips(), option.chip->short_name));
    }
    return joined(parts, " ");
}

/// One line for each listing in a year, over all the workloads that order it.
struct Line {
    const Supply* supply = nullptr;
    double units = 0;
    Usd amount;
    Strings workloads;
};

struct Bill {
    std::vector<Line> lines;
    Usd network;
};

Bill bill_for(const Plan& plan, std::size_t year) {
    std::vector<Line> lines;
    Usd network;
    for (const std::size_t place : by_cost(plan)) {
        for (const Order& order : plan.workloads[place].orders) {
            if (order.year != year || order.units == 0) {
                continue;
            }
            const Option& option = order.supply->option;
            Line* line =
                first_where(lines, [&](const Line& each) { return ref_to(each.supply->option) == ref_to(option); });
            line = line ? line : &lines.emplace_back(Line{order.supply});
            line->units += order.units;
            line->amount +=
                option.system() ? order.cost.purchase() - order.cost[CostItem::network] : order.cost.total();
            line->workloads.push_back(plan.workloads[place].name);
            network += order.cost[CostItem::network];
        }
    }
    std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.supply->term; });
    return {lines, network};
}

Row bill_row(const CostSettings& costs, const Line& line) {
    const Option& option = line.supply->option;
    const bool by_use = line.supply->term == Supply::Term::by_use;
    Cell quantity = dash_cell();
    Cell each = dash_cell();
    if (!option.api()) {
        quantity = {by_use ? say("up to {}", format_exact(line.units)) : format_exact(line.units),
                    say("of {} × {}", line.supply->unit_chips(), option.chip->short_name), line.units};
        each = option.system() ? money_cell(costs, line.amount / line.units)
                               : money_cell(costs, option.offer()->per_chip * unit::hour * line.supply->unit_chips(),
                                            phrase("an hour, today"));
        each.text = replaced(format_usd(*each.value), "$", costs.in_dollars() ? "$" : "");
    }
    each.source = option.price().source;
    return {.label = item_of(*line.supply),
            .cells = {{terms_of(*line.supply), option.as_of().empty() ? "" : say("priced {}", option.as_of())},
                      {listed(line.workloads, "and", 2)},
                      quantity,
                      each,
                      money_cell(costs, line.amount, by_use ? phrase("in the year") : "")}};
}

std::vector<Row> rows_of(const CostSettings& costs, const Bill& bill) {
    std::vector<Row> rows = mapped(bill.lines, [&](const Line& line) { return bill_row(costs, line); });
    if (bill.network > Usd{}) {
        rows.push_back({.label = phrase("Network for the systems"),
                        .cells = {{phrase("Buy"), phrase("an allowance")},
                                  {},
                                  dash_cell(),
                                  dash_cell(),
                                  money_cell(costs, bill.network)}});
    }
    return rows;
}

std::vector<Column> bill_columns(const CostSettings& costs) {
    return {word_column(phrase("Terms"), 1.3),
            word_column(phrase("For"), 1.4),
            {.title = phrase("Quantity"), .width = 1.3},
            {phrase("Each"), costs.symbol()},
            {phrase("Amount"), costs.symbol()}};
}

/// The places among those of the columns that a slide keeps.
enum BillColumn : std::size_t { terms_column = 0, quantity_column = 2, amount_column = 4 };

} // namespace

TableSpec bill_of_materials(const StudyResults& results) {
    const Plan* plan = results.plan();
    if (!plan) {
        return {};
    }
    const CostSettings& costs = results.study.costs;
    TableSpec table{.corner = phrase("Item"),
                    .columns = bill_columns(costs),
                    .note =
                        phrase("A reservation's amount is for its whole term. The running costs of what is bought are "
                               "not orders, and are left out."),
                    .title = phrase("Bill of materials")};
    for (std::size_t year = 0; year < plan->cash.size(); ++year) {
        if (const Bill bill = bill_for(*plan, year); !bill.lines.empty()) {
            table.rows.push_back({say("Year {}", year + 1)});
            append(table.rows, rows_of(costs, bill));
        }
    }
    return table;
}

FirstOrders first_year_orders(const StudyResults& results) {
    const Bill bill = bill_for(*results.plan(), 0);
    const std::vector<Column> columns = bill_columns(results.study.costs);
    FirstOrders orders{{.corner = phrase("Item"),
                        .columns = {columns[terms_column], columns[quantity_column], columns[amount_column]},
                        .rows = rows_of(results.study.costs, bill),
                        .title = phrase("The first year's orders")},
                       bill.network};
    for (Row& row : orders.table.rows) {
        row.cells = {{row.cells[terms_column].text}, {row.cells[quantity_column].text}, row.cells[amount_column]};
    }
    for (const Line& line : bill.lines) {
        orders.total += line.amount;
    }
    return orders;
}

} // namespace ridgepoint
