#include "core/import/unlisted_columns.h"

#include "core/base/numbers.h"
#include "core/import/cells/currencies.h"
#include "core/import/cells/units.h"
#include "core/import/chip_names.h"
#include "core/import/import_words.h"
#include "core/import/quotes/price_terms.h"
#include "core/import/row_roles.h"
#include "core/io/delimited.h"

#include <set>

namespace ridgepoint {
namespace {

/// Whether the header has one of that list's words in data/import.toml.
bool has_word_of(const std::string& header, const char* list) {
    const Strings listed_words = import_words()["header_words"][list].texts();
    return std::ranges::any_of(words_of(header), [&](const std::string& word) { return contains(listed_words, word); });
}

/// Each once, from the rows that are records.
Strings cells_under(const Sheet& sheet, const ImportPlan& plan, std::size_t column) {
    std::set<std::string> cells;
    for (std::size_t place = plan.first_row(); place < sheet.rows.size(); ++place) {
        const Strings& row = sheet.rows[place].cells;
        if (column < row.size() && row.size() > 1 && !means_unknown(row[column]) &&
            row != sheet.rows[plan.header].cells) {
            cells.insert(shortened(row[column], 200));
        }
    }
    return {cells.begin(), cells.end()};
}

bool is_currency(const std::string& cell) {
    return cell.size() <= 3 && (cell == "$" || lower(cell) == "usd" || !currency_in(cell).empty());
}

bool is_basis_of_price(const std::string& cell) {
    return hours_priced(cell) ? unit_factor(cell, "USD/h") || words_of(cell).size() <= 3
                              : words_of(cell).size() == 2 && (says_per_chip(cell) || says_per_system(cell));
}

bool gives_quantities(const std::string& header, const Strings& cells) {
    const auto is_count = [](const std::string& cell) { return parse_number_in(cell, {0, 1e9}, true).has_value(); };
    const auto is_multiple = [&](const std::string& cell) {
        return lower(cell).ends_with('x') && is_count(cell.substr(0, cell.size() - 1));
    };
    return std::ranges::all_of(cells, is_multiple) ||
           (has_word_of(header, "quantity") && !changes_no_price(header) && std::ranges::any_of(cells, is_count));
}

/// Empty for a column that changes nothing.
std::string_view meaning_shown(const std::string& header, const Strings& cells, SheetKind kind) {
    if (std::ranges::all_of(cells, is_currency) && !has_word_of(header, "places")) {
        return "currency";
    }
    if (std::ranges::any_of(cells, names_form) && !has_word_of(header, "host")) {
        return "form";
    }
    const auto is_flow = [](const std::string& cell) {
        return unit_factor(split_amount(cell).value_or(Amount{}).unit, "GB/s").has_value();
    };
    if (kind == SheetKind::chips && squashed(header) == "interconnect" && std::ranges::all_of(cells, is_flow)) {
        return "interconnect_bandwidth_gbs";
    }
    if (kind != SheetKind::quotes) {
        return {};
    }
    if (gives_terms(header, cells)) {
        return "kind";
    }
    if (std::ranges::all_of(cells, is_basis_of_price)) {
        return "per";
    }
    if (has_word_of(header, "adjustment")) {
        return "adjustment";
    }
    const auto is_amount = [](const std::string& cell) { return split_amount(cell).has_value(); };
    const auto* column = first_where(discounted_columns, [terms = reservation_priced_under(header)](const auto& each) {
        return each.second == terms;
    });
    if (column != nullptr && std::ranges::all_of(cells, is_amount)) {
        return column->first;
    }
    if (gives_quantities(header, cells)) {
        return "quantity";
    }
    return mentions_terms(header, cells) ? "note" : "";
}

/// A listed header whose cells show that it means something else: yes and no under "Spot", or rates under
/// "Interconnect".
bool may_mean_other(const Meaning& meaning) {
    return meaning.id == "spot_usd" || meaning.id == "interconnect";
}

} // namespace

bool changes_no_price(const std::string& header) {
    return has_word_of(header, "host") || has_word_of(header, "figures") || has_word_of(header, "places");
}

void recognise_unlisted_columns(const Sheet& sheet, ImportPlan& plan) {
    const Strings& headers = sheet.rows[plan.header].cells;
    const bool describes_hosts =
        std::ranges::any_of(headers, [](const std::string& header) { return has_word_of(header, "host"); });
    for (std::size_t index = 0; index < plan.columns.size(); ++index) {
        ColumnReading& column = plan.columns[index];
        if (describes_hosts && column.loose && column.meaning->id == "gpu_memory") {
            column = {};
        }
        const Strings cells =
            column.meaning == nullptr || may_mean_other(*column.meaning) ? cells_under(sheet, plan, index) : Strings();
        if (cells.empty() || (column.meaning != nullptr && column.meaning->id == "spot_usd" && has_figure(cells))) {
            continue;
        }
        const std::string header = index < headers.size() ? headers[index] : "";
        const Meaning* shown = with_id(meanings_of(plan.kind), meaning_shown(header, cells, plan.kind));
        if (shown != nullptr && (shown->repeats || !contains(mapped(plan.columns, &ColumnReading::meaning), shown))) {
            const std::string unit = unit_in(header);
            column = {shown, !shown->unit.empty() && unit_factor(unit, shown->unit) ? unit : ""};
        }
    }
}

} // namespace ridgepoint
