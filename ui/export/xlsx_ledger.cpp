#include "ui/export/xlsx_ledger.h"

#include "core/import/sheet.h"

#include <cmath>

namespace ridgepoint::ui {
namespace {

using Style = Spreadsheet::Style;

// From zero, so one less than in a formula.
constexpr std::size_t years_row = 2;
constexpr std::size_t load_row = 3;
constexpr std::size_t work_row = 4;
constexpr std::size_t choice_row = 6;
constexpr std::size_t count_row = 9;
constexpr std::size_t price_row = 10;
constexpr std::size_t first_item = 12;
constexpr std::size_t subtotal_row = first_item + names_of(CostItem{}).size();
constexpr std::size_t total_row = subtotal_row + 1;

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

std::string by_load(const CostSheet& sheet) {
    return ratio(input_cell(load_row), sheet.mean_load.value_or(0));
}

/// The years for which an order is had, which grow and shrink with the period.
std::string years_had(const CostSheet& sheet, const CostSheet::Column& order) {
    return order.years == sheet.years ? input_cell(years_row)
                                      : fmt::format("MAX({}{:+},0)", input_cell(years_row), order.years - sheet.years);
}

std::string by_time_paid(const CostSheet& sheet, const CostSheet::Column& order) {
    if (order.ends_with_run) {
        return {};
    }
    return order.term_years > 0 ? ratio(fmt::format("ROUNDUP({}/{},0)", years_had(sheet, order), order.term_years),
                                        std::ceil(order.years / order.term_years - 1e-9))
                                : ratio(years_had(sheet, order), order.years);
}

/// The cost model's amount, scaled by the input cells as that model would scale it.
std::string formula_for(const CostSheet& sheet, const CostSheet::Column& order, const std::string& letters,
                        const CostItemInfo& item) {
    const auto cell = [&](std::size_t row) { return fmt::format("{}{}", letters, row + 1); };
    const auto cell_of = [&](CostItem other) { return cell(first_item + static_cast<std::size_t>(other)); };
    const double whole = order.amounts.at(static_cast<std::size_t>(item.value));
    const double with_load = sheet.mean_load ? order.load_amounts.at(static_cast<std::size_t>(item.value)) : 0;
    std::string amount = with_load == 0 ? fmt::format("={}", whole)
                                        : fmt::format("=({}+{}{})", whole - with_load, with_load, by_load(sheet));
    const std::string fleet = amount + ratio(cell(count_row), order.count);
    std::string priced = fleet + ratio(cell(price_row), order.price);
    const std::string purchase = fmt::format("SUM({}:{})", cell_of(CostItem::chips), cell_of(CostItem::network));
    switch (item.scaling) {
    case Scaling::purchase:
        return priced;
    case Scaling::financing:
        return fmt::format("=({}-{})/2*{}*{}", purchase, cell_of(CostItem::resale), sheet.cost_of_capital,
                           years_had(sheet, order));
    case Scaling::resale:
        return fmt::format("=-{}*MAX(1-{}/{},0)*{}", purchase, years_had(sheet, order), sheet.life_years,
                           sheet.resale_share);
    case Scaling::chip_years:
        return fleet + by_time_paid(sheet, order);
    case Scaling::price_years:
        return priced + by_time_paid(sheet, order);
    case Scaling::fixed:
        break;
    }
    return amount;
}

void add_column(Spreadsheet& book, const CostSheet& sheet, const CostSheet::Column& order, std::size_t column) {
    const std::string letters = column_letters(column);
    book.put(choice_row + 1, column, order.item, Style::number_header);
    book.put(choice_row + 2, column, order.terms, Style::number_header);
    if (order.count != 0) {
        book.put(count_row, column, order.count, Style::input);
    }
    if (order.price > 0) {
        book.put(price_row, column, order.price, Style::input);
        book.put(price_row + 1, column, order.price_unit, Style::number);
    }
    for (const CostItemInfo& item : names_of(CostItem{})) {
        const auto index = static_cast<std::size_t>(item.value);
        // A shorter period may leave something to resell.
        if (order.amounts[index] != 0 || (item.scaling == Scaling::resale && order.amounts.front() != 0)) {
            book.put_formula(first_item + index, column, formula_for(sheet, order, letters, item), order.amounts[index],
                             Style::money);
        }
    }
    book.put_formula(subtotal_row, column, fmt::format("=SUM({0}{1}:{0}{2})", letters, first_item + 1, subtotal_row),
                     std::reduce(order.amounts.begin(), order.amounts.end()), Style::money);
}

/// Its totals stand in the first of its columns.
void add_choice(Spreadsheet& book, const CostSheet& sheet, const CostSheet::Choice& choice, std::size_t first) {
    for (std::size_t index = 0; index < choice.columns.size(); ++index) {
        book.put(choice_row, first + index, index == 0 ? choice.name : "", Style::number_header);
        add_column(book, sheet, choice.columns[index], first + index);
    }
    const std::string letters = column_letters(first);
    book.put_formula(total_row, first,
                     fmt::format("=SUM({0}{2}:{1}{2})", letters, column_letters(first + choice.columns.size() - 1),
                                 subtotal_row + 1),
                     choice.total, Style::total);
    book.put_formula(total_row + 1, first, fmt::format("={}{}/{}", letters, total_row + 1, input_cell(years_row)),
                     choice.total / sheet.years, Style::money);
    if (sheet.work_done > 0) {
        book.put_formula(total_row + 2, first, fmt::format("={}{}/{}", letters, total_row + 1, input_cell(work_row)),
                         choice.total / sheet.work_done, Style::money);
    }
}

} // namespace

void add_ledger(Spreadsheet& book, const CostSheet& sheet) {
    book.add_sheet(phrase("Cost model"), {38, 30}, count_row);
    book.put(0, 0, phrase("What the plan and its alternatives cost, order by order"), Style::title);
    book.put(1, 0, phrase("Change a blue cell, and the items and totals follow. The fleets are not sized again."),
             Style::note);
    book.put(years_row, 0, phrase("Period (years)"));
    book.put(years_row, 1, sheet.years, Style::input);
    if (sheet.mean_load) {
        book.put(load_row, 0, phrase("Average load (% of the peak)"));
        book.put(load_row, 1, *sheet.mean_load, Style::input);
    }
    if (sheet.work_done > 0) {
        book.put(work_row, 0, phrase("Units of work over the period"));
        book.put_formula(
            work_row, 1,
            fmt::format("={}{}{}", sheet.work_done, by_years(sheet), sheet.work_follows_load ? by_load(sheet) : ""),
            sheet.work_done, Style::money);
        book.put(total_row + 2, 0, fmt::format("{} ({})", sheet.unit_cost, sheet.currency));
    }
    book.put(choice_row, 0, phrase("Option"), Style::header);
    book.put(choice_row + 1, 0, phrase("Order"), Style::header);
    book.put(choice_row + 2, 0, say("Over the period ({})", sheet.currency), Style::header);
    book.put(count_row, 0, phrase("Count (chips)"));
    book.put(price_row, 0, say("Price ({})", sheet.currency));
    for (const auto& item : names_of(CostItem{})) {
        book.put(first_item + static_cast<std::size_t>(item.value), 0, std::string(item.label));
    }
    book.put(subtotal_row, 0, say("The order ({})", sheet.currency));
    book.put(total_row, 0, say("Total ({})", sheet.currency), Style::total);
    book.put(total_row + 1, 0, say("A year ({})", sheet.currency));
    for (std::size_t column = 1; const CostSheet::Choice& choice : sheet.choices) {
        add_choice(book, sheet, choice, column);
        column += choice.columns.size();
    }
}

} // namespace ridgepoint::ui
