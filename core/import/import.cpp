#include "core/import/import.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/import/row_reader.h"
#include "core/import/row_roles.h"

#include <cstdlib>

namespace ridgepoint {
namespace {

constexpr std::size_t most_errors = 20;

Strings faults_of_plan(const Sheet& sheet, const ImportPlan& plan) {
    const Meaning& key = meanings_of(plan.kind).front();
    std::map<const Meaning*, std::size_t> columns;
    Strings faults;
    for (std::size_t index = 0; index < plan.columns.size(); ++index) {
        const Meaning* meaning = plan.columns[index].meaning;
        if (const auto [first, is_new] = columns.emplace(meaning, index); meaning && !is_new && !meaning->repeats) {
            faults.push_back(say("Row {}: columns {} and {} both give {}. Keep one", sheet.rows[plan.header].number,
                                 column_letters(first->second), column_letters(index), meaning->id));
        }
    }
    if (!columns.contains(&key)) {
        faults.push_back(say("No header row was found: one column must be headed {}", in_quotes(key.id)));
    }
    return faults;
}

Strings unused_parts(const std::vector<Sheet>& sheets, const ImportPlan& plan) {
    const Sheet& sheet = sheets[plan.sheet];
    const Strings& header = sheet.rows[plan.header].cells;
    Strings columns;
    for (std::size_t index = 0; index < plan.columns.size(); ++index) {
        const auto filled = [index](const SheetRow& row) {
            return index < row.cells.size() && !row.cells[index].empty();
        };
        if (plan.columns[index].meaning == nullptr &&
            std::any_of(sheet.rows.begin() + static_cast<std::ptrdiff_t>(plan.header), sheet.rows.end(), filled)) {
            columns.push_back(index >= header.size() || header[index].empty() ? say("column {}", column_letters(index))
                                                                              : in_quotes(header[index]));
        }
    }
    Strings others;
    for (const Sheet& other : sheets) {
        if (&other != &sheet) {
            others.push_back(in_quotes(other.name));
        }
    }
    Strings parts;
    if (!columns.empty()) {
        parts.push_back(say("Unused columns: {}", listed(columns)));
    }
    if (!others.empty()) {
        parts.push_back(say("Unused sheets: {}", listed(others)));
    }
    if (plan.header > 0) {
        parts.push_back(say("Unused: {} above the header", counted(static_cast<double>(plan.header), "row")));
    }
    return parts;
}

/// What the sheet's numbers say about its decimal mark.
struct Clues {
    DecimalClues decimals;
    std::string first_ambiguous; ///< A message about it.
};

Clues clues_in(const Sheet& sheet, const ImportPlan& plan) {
    Clues clues{DecimalClues(sheet.separator)};
    Imported unused;
    for (std::size_t place = plan.first_row(); place < sheet.rows.size(); ++place) {
        const Strings& cells = sheet.rows[place].cells;
        for (std::size_t index = 0; index < std::min(cells.size(), plan.columns.size()); ++index) {
            const Meaning* meaning = plan.columns[index].meaning;
            if (!meaning || meaning->unit.empty() || meaning->unit == "year" ||
                cells[index].find_first_of(".,") == std::string::npos) {
                continue;
            }
            const Amount amount = split_amount(split_mark(cells[index]).text).value_or(Amount{});
            clues.decimals.see(amount.digits);
            if (clues.first_ambiguous.empty() && reads_two_ways(amount.digits)) {
                clues.first_ambiguous =
                    RowReader(sheet, plan, sheet.rows[place], Decimal::point, unused)
                        .at(meaning->id,
                            say("{} is ambiguous: it could be {} or {}. Say whether decimals take a point or a comma",
                                in_quotes(cells[index]), amount.value(Decimal::point).value_or(0),
                                amount.value(Decimal::comma).value_or(0)));
            }
        }
    }
    return clues;
}

/// The unused column of a sheet of chips that says how many chips a row is of. Past the last if there is none.
std::size_t column_of_counts(const Strings& header, const ImportPlan& plan) {
    std::size_t index = plan.kind == SheetKind::chips ? 0 : header.size();
    for (; index < header.size(); ++index) {
        const Meaning* meaning = understand(header[index], SheetKind::quotes).meaning;
        if (plan.columns[index].meaning == nullptr && meaning != nullptr && meaning->id == "unit_chips") {
            break;
        }
    }
    return index;
}

/// Why a row that is no record is left out.
std::string reason_to_skip(RowRole role, const SheetRow& row) {
    const std::string text = in_quotes(trimmed(joined(row.cells, " ")));
    if (role == RowRole::same_header) {
        return say("Row {} repeats the header, and is left out: {}", row.number, text);
    }
    return role == RowRole::total ? say("Row {} is a total, and is left out: {}", row.number, text)
                                  : say("Row {} has only one cell, and is left out: {}", row.number, text);
}

/// The place of the last row of the table that starts there, which ends where the first one's header comes again.
std::size_t end_of_other_table(const Sheet& sheet, const ImportPlan& plan, std::size_t place) {
    while (place + 1 < sheet.rows.size() && role_of(sheet, plan, place + 1) != RowRole::same_header) {
        ++place;
    }
    return place;
}

RowTaker taker_for(const ReferenceData& reference, SheetKind kind) {
    switch (kind) {
    case SheetKind::chips:
        return chip_taker(reference.catalog);
    case SheetKind::quotes:
        return quote_taker(reference);
    case SheetKind::serving:
    case SheetKind::training:
        break;
    }
    return run_taker(reference, kind);
}

Imported read_rows(const ReferenceData& reference, const Sheet& sheet, const ImportPlan& plan, Decimal decimal) {
    const RowTaker take = taker_for(reference, plan.kind);
    const Strings& header = sheet.rows[plan.header].cells;
    const std::size_t counts = column_of_counts(header, plan);
    Imported result{.decimal = decimal};
    for (std::size_t place = plan.first_row();
         place < sheet.rows.size() && (plan.skip_bad_rows || result.errors.size() < most_errors); ++place) {
        const SheetRow& row = sheet.rows[place];
        const RowRole role = role_of(sheet, plan, place);
        if (role == RowRole::other_header) {
            place = end_of_other_table(sheet, plan, place);
            const std::size_t last = sheet.rows[place].number;
            (plan.skip_bad_rows ? result.warnings : result.errors)
                .push_back(
                    plan.skip_bad_rows
                        ? say("Rows {} to {} are another table, with other columns, and are left out", row.number, last)
                        : say("Rows {} to {} are another table, with other columns. Import each table on its own, or "
                              "leave out the rows with errors",
                              row.number, last));
            continue;
        }
        if (role != RowRole::record) {
            result.warnings.push_back(reason_to_skip(role, row));
            continue;
        }
        const RowReader reader(sheet, plan, row, decimal, result);
        const Result<> taken = guarded([&] {
            if (row.cells.size() > header.size() && sheet.separator != 0) {
                reject("Row {} has {} cells but the header has {}: a cell with a separator in it needs quotation marks",
                       row.number, row.cells.size(), header.size());
            }
            if (counts < std::min(row.cells.size(), header.size()) &&
                std::strtod(row.cells[counts].c_str(), nullptr) > 1) {
                reject("{} has {} under {}, so its figures may be a whole system's. Give them for one chip, without "
                       "that count",
                       in_quotes(reader.text("name")), in_quotes(row.cells[counts]), in_quotes(header[counts]));
            }
            take(reader, result.data);
            ++result.rows;
        });
        if (!taken) {
            result.errors.push_back(taken.error().message);
        }
    }
    return result;
}

/// Numbers such as "1,979" follow the sheet's other numbers, or else the one reading that makes sense of them.
Imported read_either_way(const ReferenceData& reference, const Sheet& sheet, const ImportPlan& plan) {
    const Clues clues = clues_in(sheet, plan);
    std::map<Decimal, Imported> readings;
    const auto reading = [&](Decimal mark) -> Imported& {
        if (!readings.contains(mark)) {
            readings[mark] = read_rows(reference, sheet, plan, mark);
        }
        return readings[mark];
    };
    const auto faults = [&](Decimal mark) {
        return std::pair(reading(mark).errors.size(), reading(mark).warnings.size());
    };
    const std::optional<Decimal> mark = clues.first_ambiguous.empty() ? clues.decimals.proved().value_or(Decimal::point)
                                                                      : clues.decimals.settle(faults);
    return mark ? std::move(reading(*mark))
                : Imported{.errors = {clues.first_ambiguous}, .remedy = Imported::Remedy::decimal_mark};
}

} // namespace

Imported run_import(const ReferenceData& reference, const std::vector<Sheet>& sheets, const ImportPlan& plan) {
    const Sheet& sheet = sheets[plan.sheet];
    const auto counts_host_cores = [](const std::string& header) { return squashed(header).starts_with("vcpu"); };
    if (plan.kind == SheetKind::chips && std::ranges::any_of(sheet.rows[plan.header].cells, counts_host_cores)) {
        return {
            .errors = {phrase(
                "It is a table of cloud instances, whose names and memory are not a chip's. Read it as price quotes")},
            .remedy = Imported::Remedy::as_prices};
    }
    Imported result{.errors = faults_of_plan(sheet, plan)};
    if (sheet.rows.size() - plan.first_row() > most_own_chips) {
        result.errors.push_back(say("It has more rows than the limit of {}", counted(most_own_chips, "chip")));
    }
    if (result.errors.empty()) {
        result =
            plan.decimal ? read_rows(reference, sheet, plan, *plan.decimal) : read_either_way(reference, sheet, plan);
    }
    if (plan.skip_bad_rows && !result.data.empty()) {
        const Strings skipped = mapped(std::exchange(result.errors, {}),
                                       [](const std::string& error) { return say("{}. The row is left out", error); });
        result.warnings.insert(result.warnings.begin(), skipped.begin(), skipped.end());
    }
    for (const std::string& code : result.errors.empty() ? result.currencies : Strings()) {
        if (const auto rate = plan.usd_rates.find(code); rate != plan.usd_rates.end()) {
            result.warnings.insert(result.warnings.begin(),
                                   say("Prices in {} are converted at ${} each", code, format_exact(rate->second)));
        }
    }
    if (result.errors.empty() && result.data.empty()) {
        result.errors.emplace_back(phrase("There is nothing to import below the header"));
    }
    if (!result.errors.empty()) {
        result.data = {};
    }
    const auto unclassed = std::ranges::count_if(result.data.chips, [&](const OwnChip& chip) {
        return !chip.facts.contains(Field::chip_class) && !reference.catalog.chip(chip.id);
    });
    if (unclassed > 0) {
        result.warnings.push_back(
            say("With no class, {} will count as Other ASIC", counted(static_cast<double>(unclassed), "chip")));
    }
    result.unused = unused_parts(sheets, plan);
    return result;
}

UserData changes_only(const Catalog& shipped, UserData data) {
    for (OwnChip& own : data.chips) {
        if (const Chip* chip = shipped.chip(own.id)) {
            std::erase_if(own.facts, [chip](const auto& entry) {
                const Fact* fact = chip->fact(entry.first);
                return fact && fact->number == entry.second.number && fact->text == entry.second.text;
            });
        }
    }
    data.tidy();
    return data;
}

std::string import_template(SheetKind kind) {
    constexpr std::array templates{
        "name,vendor,class,segment,availability,stack,peak_bf16,peak_fp8,memory_gb,memory_bandwidth_gbs,interconnect_"
        "bandwidth_gbs,chips_per_node,tdp_w,list_price_usd,note\n"
        "Example X1,Example vendor,gpu,datacenter,announced,other,1000,2000,128,4000,800,8,750,20000,Made-up figures\n",
        "chip_id,provider,kind,usd,with_server,as_of,offer\nH100 SXM,Example cloud,on_demand,2.5,no,2026-01-31,A "
        "made-up rent for one chip-hour\n",
        "chip_id,chips,model_id,weight_precision,input_tokens,output_tokens,concurrency,engine,output_tokens_per_s,"
        "note\nH100 SXM,8,llama-3.3-70b,fp8,1000,1000,64,vLLM,3000,A made-up run\n",
        "chip_id,chips,model_id,precision,sequence_length,global_batch_sequences,tokens_per_s_per_chip,note\nH100 "
        "SXM,64,llama-3.1-8b,bf16,8192,128,8000,A made-up run\n"};
    return templates.at(static_cast<std::size_t>(kind));
}

} // namespace ridgepoint
