#include "core/import/unlisted_columns.h"

#include "core/base/numbers.h"
#include "core/import/cells/currencies.h"
#include "core/import/cells/units.h"
#include "core/import/chip_names.h"
#include "core/import/quotes/price_terms.h"
#include "core/io/delimited.h"
#include "core/io/reader.h"

#include <set>

namespace ridgepoint {
namespace {

/// Whether the header has one of that list's words in data/import.toml.
bool has_word_of(const std::string& header, const char* list) {
    static const Reader lists = Reader::toml(shipped_data().at("import.toml"))["telling_words"];
    const Strings telling = lists[list].texts();
    return std::ranges::any_of(words_of(header), [&](const std::string& word) { return contains(telling, word); });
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

bool is_whole_number(const std::string& cell) {
    return parse_number_in(cell, {0, 1e9}, true).has_value();
}

/// Empty for a column that changes nothing.
std::string_view meaning_shown(const std::string& header, const Strings& cells, SheetKind kind) {
    if (std::ranges::all_of(cells, is_currency) && !has_word_of(header, "places")) {
        return "currency";
    }
    if (std::ranges::any_of(cells, names_form) && !has_word_of(header, "host")) {
        return "form";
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
    if (has_word_of(header, "quantity") && !has_word_of(header, "host") &&
        std::ranges::any_of(cells, is_whole_number)) {
        return "quantity";
    }
    return std::ranges::any_of(cells, mentions_terms) ? "note" : "";
}

} // namespace

void recognise_unlisted_columns(const Sheet& sheet, ImportPlan& plan) {
    const Strings& headers = sheet.rows[plan.header].cells;
    const bool describes_hosts =
        std::ranges::any_of(headers, [](const std::string& header) { return has_word_of(header, "host"); });
    for (std::size_t index = 0; index < plan.columns.size(); ++index) {
        ColumnReading& column = plan.columns[index];
        if (describes_hosts && column.loose && column.meaning->id == "gpu_memory") {
            column = {};
        }
        // Under "Spot" there may be prices, or yes and no.
        const bool may_be_flag = column.meaning != nullptr && column.meaning->id == "spot_usd";
        const Strings cells = column.meaning == nullptr || may_be_flag ? cells_under(sheet, plan, index) : Strings();
        if (cells.empty() || (may_be_flag && std::ranges::any_of(cells, [](const std::string& cell) {
                                  return cell.find_first_of("0123456789") != std::string::npos;
                              }))) {
            continue;
        }
        const Meaning* shown = with_id(meanings_of(plan.kind),
                                       meaning_shown(index < headers.size() ? headers[index] : "", cells, plan.kind));
        if (shown != nullptr && (shown->repeats || !contains(mapped(plan.columns, &ColumnReading::meaning), shown))) {
            column = {shown};
        }
    }
}

} // namespace ridgepoint
