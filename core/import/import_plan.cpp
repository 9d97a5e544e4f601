// Works out what a sheet holds, and what each of its columns means.
#include "core/base/lookup.h"
#include "core/import/cells/currencies.h"
#include "core/import/cells/units.h"
#include "core/import/import.h"
#include "core/import/row_roles.h"
#include "core/import/unlisted_columns.h"

namespace ridgepoint {
namespace {

/// Drops the readings that another column makes needless, or that need a column which is absent.
void settle_loose_columns(const Strings& headers, ImportPlan& plan) {
    const auto count = [&plan](std::string_view id) {
        return std::ranges::count_if(plan.columns, [id](const ColumnReading& each) {
            return each.meaning != nullptr && each.meaning->id == id;
        });
    };
    const bool row_per_precision = count("peak_rate") == 1 && count("precision") == 1;
    for (std::size_t index = 0; index < headers.size(); ++index) {
        ColumnReading& column = plan.columns[index];
        const std::string id = column.meaning ? column.meaning->id : "";
        if (id == "hourly_usd" && count(id) > 1 && says_per_chip(headers[index])) {
            column.meaning = with_id(meanings_of(plan.kind), "chip_hourly_usd");
        } else if (column.loose && count(id) > 1) {
            // Beside a column of chips, one of names is of the instances.
            const bool names_offers = id == "chip_id" && count("offer") == 0;
            column = {names_offers ? with_id(meanings_of(plan.kind), "offer") : nullptr};
        } else if (plan.kind == SheetKind::chips && !row_per_precision && (id == "peak_rate" || id == "precision")) {
            column = {};
        }
    }
    // With no column of chips, the instances' names must tell them.
    if (ColumnReading* offer = first_where(
            plan.columns,
            [](const ColumnReading& each) { return each.meaning != nullptr && each.meaning->id == "offer"; });
        offer != nullptr && count("chip_id") == 0) {
        *offer = {meanings_of(plan.kind).data()};
    }
}

/// Of two columns with one meaning, drops the one that adds nothing. Other pairs are left for the user to choose from.
void settle_repeated_columns(const Strings& headers, ImportPlan& plan) {
    const auto is_tensor = [&](std::size_t index) {
        const Strings words = words_of(headers[index]);
        return contains(words, "tensor") || contains(words, "matrix");
    };
    const auto is_hourly = [&](std::size_t index) { return hours_priced(headers[index]).value_or(1) == 1; };
    std::map<const Meaning*, std::size_t> first;
    for (std::size_t index = 0; index < headers.size(); ++index) {
        const Meaning* meaning = plan.columns[index].meaning;
        const auto [kept, is_new] = first.emplace(meaning, index);
        if (is_new || meaning == nullptr || meaning->repeats) {
            continue;
        }
        if (contains(std::array{"note", "url", "form"}, meaning->id)) {
            plan.columns[index] = {};
        } else if (meaning->id == "hourly_usd" && is_hourly(index) != is_hourly(kept->second)) {
            plan.columns[is_hourly(index) ? std::exchange(kept->second, index) : index] = {};
        } else if (meaning->id.starts_with("peak_") && is_tensor(index) != is_tensor(kept->second)) {
            // The catalog holds the vector rates for FP64 and FP32, and the tensor rates for the rest.
            const bool wants_tensor = meaning->id != "peak_fp64" && meaning->id != "peak_fp32";
            plan.columns[is_tensor(index) == wants_tensor ? std::exchange(kept->second, index) : index] = {};
        }
    }
}

/// Some sheets give their units in a row of its own, under the header.
void take_units_row(const Sheet& sheet, ImportPlan& plan) {
    const Strings cells = plan.header + 1 < sheet.rows.size() ? sheet.rows[plan.header + 1].cells : Strings();
    std::vector<ColumnReading> columns = plan.columns;
    bool any = false;
    for (std::size_t index = 0; index < std::min(cells.size(), columns.size()); ++index) {
        std::string unit = shortened(cells[index], 40);
        std::erase_if(unit, [](char c) { return c == '(' || c == ')' || c == '[' || c == ']'; });
        const Meaning* meaning = columns[index].meaning;
        if (meaning && !means_unknown(unit)) {
            if (meaning->unit.empty() || !unit_factor(unit, meaning->unit)) {
                return;
            }
            columns[index].unit = unit;
            any = true;
        }
    }
    plan.columns = columns;
    plan.units_row = any;
}

/// A group's unit holds for those of its columns that are of the first one's kind, and have none of their own.
void take_group_units(ImportPlan& plan) {
    std::map<std::string, const Meaning*> first_under;
    for (std::size_t index = 0; index < plan.qualifiers.columns.size(); ++index) {
        ColumnReading& column = plan.columns[index];
        for (const std::string& group : column.meaning ? plan.qualifiers.columns[index] : Strings()) {
            const std::string unit = unit_in(group);
            // The last word of "Workstations for CAD" is no currency.
            const bool is_unit = currency_in(unit).empty() ? unit.size() > 1 : !currency_in(group).empty();
            if (!is_unit || column.meaning->unit.empty() || !unit_factor(unit, column.meaning->unit)) {
                continue;
            }
            const Meaning* first = first_under.try_emplace(group, column.meaning).first->second;
            if (column.unit.empty() && (first->unit == column.meaning->unit || first->id.starts_with("peak_"))) {
                column.unit = unit;
            }
        }
    }
}

/// Whether the row is a header with figures beneath it, after which a fuller header is another table's.
bool heads_figures(const std::vector<SheetRow>& rows, std::size_t place, SheetKind kind) {
    const auto is_of_figures = [kind](const std::string& header) {
        const Meaning* meaning = understand(header, kind).meaning;
        return meaning != nullptr && !meaning->unit.empty();
    };
    return place + 1 < rows.size() && !has_figure(rows[place].cells) && has_figure(rows[place + 1].cells) &&
           std::ranges::any_of(rows[place].cells, is_of_figures);
}

/// Moves `plan` to any row of that sheet with more known headers than `best`.
void find_header(const std::vector<SheetRow>& rows, std::size_t sheet, std::optional<SheetKind> kind, ImportPlan& plan,
                 std::size_t& best) {
    for (std::size_t row = 0; row < std::min(rows.size(), most_title_rows); ++row) {
        for (const auto& each : names_of(SheetKind{})) {
            const std::size_t count =
                kind.value_or(each.value) == each.value ? understood_count(rows[row].cells, each.value) : 0;
            // One known word further down is likelier a cell of data, such as "GPU", than a header.
            if (count > std::max<std::size_t>(best, row == 0 || rows[row].cells.size() == 1 ? 0 : 1)) {
                best = count;
                plan = {sheet, each.value, row};
            }
        }
        if (best > 1 && plan.sheet == sheet && plan.header == row && heads_figures(rows, row, plan.kind)) {
            return;
        }
    }
}

} // namespace

ImportPlan plan_import(const std::vector<Sheet>& sheets, std::optional<SheetKind> kind,
                       std::optional<std::size_t> sheet) {
    ImportPlan plan{.sheet = sheet.value_or(0), .kind = kind.value_or(SheetKind::chips)};
    std::size_t best = 0;
    for (std::size_t index = sheet.value_or(0);
         index < (sheet ? *sheet + 1 : std::min(sheets.size(), most_sheets_searched)); ++index) {
        find_header(sheets[index].rows, index, kind, plan, best);
    }
    // Headers that are not understood, as in another language, still stand below the titles.
    const std::vector<SheetRow>& rows = sheets[plan.sheet].rows;
    const auto wide = std::ranges::find_if(rows, [](const SheetRow& row) { return row.cells.size() > 1; });
    if (best == 0 && wide != rows.end()) {
        plan.header = static_cast<std::size_t>(wide - rows.begin());
    }
    const Sheet& chosen = sheets[plan.sheet];
    plan.columns = mapped(chosen.rows[plan.header].cells,
                          [&](const std::string& header) { return understand(header, plan.kind); });
    settle_loose_columns(chosen.rows[plan.header].cells, plan);
    settle_repeated_columns(chosen.rows[plan.header].cells, plan);
    plan.qualifiers = qualifiers_of(chosen, plan.header);
    take_units_row(chosen, plan);
    take_group_units(plan);
    for (const SheetRow& row : chosen.rows) {
        plan.columns.resize(
            std::max(plan.columns.size(), row.number > chosen.rows[plan.header].number ? row.cells.size() : 0));
    }
    recognise_unlisted_columns(chosen, plan);
    return plan;
}

} // namespace ridgepoint
