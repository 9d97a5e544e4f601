#include "ui/export/xlsx_ledger.h"

#include "core/import/sheet.h"

#include <cmath>

namespace ridgepoint::ui {
namespace {

using Style = Spreadsheet::Style;

// From zero, so one less than in a formula.
constexpr std::size_t years_row = 2;
constexpr std::size_t utilisation_row = 3;
constexpr std::size_t work_row = 4;
constexpr std::size_t fleet_row = 6;
constexpr std::size_t count_row = 8;
constexpr std::size_t price_row = 9;
constexpr std::size_t first_item = 11;
constexpr std::size_t total_row = first_item + names_of(CostItem{}).size();

std::string input_cell(std::size_t row) {
    return fmt::format("$B${}", row + 1);
}

/// A factor of a formula: the cell over the value that it was written with.
std::string ratio(const std::string& cell, double written) {
    return written > 0 ? fmt::format("*{}/{}", cell, written) : "";
}

std::string by_years(const CostSheet& sheet) {
    return ratio(input_cell(years_row), sheet.years);
}

std::string by_use(const CostSheet& sheet) {
    return ratio(input_cell(utilisation_row), sheet.utilisation.value_or(0));
}

std::string by_time_paid(const CostSheet& sheet, const CostSheet::Column& plan) {
    if (sheet.one_run) {
        return {};
    }
    return plan.term_years > 0 ? ratio(fmt::format("ROUNDUP({}/{},0)", input_cell(years_row), plan.term_years),
                                       std::ceil(sheet.years / plan.term_years - 1e-9))
                               : by_years(sheet) + (plan.by_use ? by_use(sheet) : "");
}

/// The cost model's amount, scaled by the input cells as that model would scale it.
std::string formula_for(const CostSheet& sheet, const CostSheet::Column& plan, const std::string& letters,
                        CostItem item) {
    using enum CostItem;
    const auto cell = [&](std::size_t row) { return fmt::format("{}{}", letters, row + 1); };
    const auto cell_of = [&](CostItem other) { return cell(first_item + static_cast<std::size_t>(other)); };
    std::string amount = fmt::format("={}", plan.amounts.at(static_cast<std::size_t>(item)));
    const std::string fleet = amount + ratio(cell(count_row), plan.count);
    std::string priced = fleet + ratio(cell(price_row), plan.price);
    const std::string purchase = fmt::format("SUM({}:{})", cell_of(chips), cell_of(network));
    switch (item) {
    case chips:
    case servers:
    case network:
        return priced;
    case capital:
        return fmt::format("=({}-{})/2*{}*{}", purchase, cell_of(resale), sheet.cost_of_capital, input_cell(years_row));
    case resale:
        return fmt::format("=-{}*MAX(1-{}/{},0)*{}", purchase, input_cell(years_row), sheet.life_years,
                           sheet.resale_share);
    case electricity:
    case cooling:
        return fmt::format("{}{}*({}+{}{})", fleet, by_years(sheet), plan.idle_power_share, 1 - plan.idle_power_share,
                           by_use(sheet));
    case space:
    case operations:
        return fleet + by_years(sheet);
    case maintenance:
        return priced + by_years(sheet);
    case rent:
    case api:
        return priced + by_time_paid(sheet, plan);
    case migration:
        break;
    }
    return amount;
}

void add_column(Spreadsheet& book, const CostSheet& sheet, std::size_t column) {
    const CostSheet::Column& plan = sheet.columns[column - 1];
    const std::string letters = column_letters(column);
    book.put(fleet_row, column, plan.fleet, Style::number_header);
    book.put(fleet_row + 1, column, plan.terms, Style::number_header);
    if (plan.count > 0) {
        book.put(count_row, column, plan.count, Style::input);
    }
    book.put(price_row, column, plan.price, Style::input);
    book.put(price_row + 1, column, plan.price_unit, Style::number);
    for (std::size_t item = 0; item < plan.amounts.size(); ++item) {
        const auto kind = static_cast<CostItem>(item);
        if (plan.amounts[item] != 0 || (plan.bought && kind == CostItem::resale)) {
            book.put_formula(first_item + item, column, formula_for(sheet, plan, letters, kind), plan.amounts[item],
                             Style::money);
        }
    }
    book.put_formula(total_row, column, fmt::format("=SUM({0}{1}:{0}{2})", letters, first_item + 1, total_row),
                     plan.total, Style::total);
    book.put_formula(total_row + 1, column, fmt::format("={}{}/{}", letters, total_row + 1, input_cell(years_row)),
                     plan.total / sheet.years, Style::money);
    if (sheet.work_done > 0) {
        book.put_formula(total_row + 2, column, fmt::format("={}{}/{}", letters, total_row + 1, input_cell(work_row)),
                         plan.total / sheet.work_done, Style::money);
    }
}

} // namespace

void add_ledger(Spreadsheet& book, const CostSheet& sheet) {
    book.add_sheet(phrase("Cost model"), {38, 24}, count_row);
    book.put(0, 0, phrase("What each way of paying costs"), Style::title);
    book.put(1, 0, phrase("Change a blue cell, and the items and totals follow. The fleets are not sized again."),
             Style::note);
    book.put(years_row, 0, phrase("Period (years)"));
    book.put(years_row, 1, sheet.years, Style::input);
    if (sheet.utilisation) {
        book.put(utilisation_row, 0, phrase("Utilisation (% of hours in use)"));
        book.put(utilisation_row, 1, *sheet.utilisation, Style::input);
    }
    if (sheet.work_done > 0) {
        book.put(work_row, 0, phrase("Units of work over the period"));
        book.put_formula(
            work_row, 1,
            fmt::format("={}{}{}", sheet.work_done, by_years(sheet), sheet.work_follows_use ? by_use(sheet) : ""),
            sheet.work_done, Style::money);
        book.put(total_row + 2, 0, fmt::format("{} ({})", sheet.unit_cost, sheet.currency));
    }
    book.put(fleet_row, 0, phrase("Fleet"), Style::header);
    book.put(fleet_row + 1, 0, say("Over the period ({})", sheet.currency), Style::header);
    book.put(count_row, 0, phrase("Count (chips)"));
    book.put(price_row, 0, say("Price ({})", sheet.currency));
    for (const auto& item : names_of(CostItem{})) {
        book.put(first_item + static_cast<std::size_t>(item.value), 0, std::string(item.label));
    }
    book.put(total_row, 0, say("Total ({})", sheet.currency), Style::total);
    book.put(total_row + 1, 0, say("A year ({})", sheet.currency));
    for (std::size_t column = 1; column <= sheet.columns.size(); ++column) {
        add_column(book, sheet, column);
    }
}

} // namespace ridgepoint::ui
