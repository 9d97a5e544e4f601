// A sheet with a row for each chip.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/proportions.h"
#include "core/import/row_reader.h"

#include <unordered_map>

namespace ridgepoint {
namespace {

/// A year alone, or the one four-digit year in a date or a quarter.
std::optional<Fact> read_year(const RowReader& row, const FieldInfo& info) {
    std::string cell = row.text(info.id);
    std::ranges::replace_if(cell, [](char c) { return c < '0' || c > '9'; }, ' ');
    Strings years = words_of(cell);
    std::erase_if(years, [](const std::string& digits) { return digits.size() != 4; });
    const auto year = years.size() == 1 ? parse_number_in(years.front(), info.plausible) : fail("");
    return year ? Fact{.number = *year} : row.amount(info.id, info.plausible, true);
}

/// A topology such as "8x8" is that many chips.
std::optional<Fact> read_size(const RowReader& row, const FieldInfo& info) {
    const Strings sides = split(replaced(lower(row.text(info.id)), "×", "x"), 'x');
    double chips = 1;
    for (const std::string& side : sides) {
        chips *= parse_number_in(trimmed(side), info.plausible, true).value_or(0);
    }
    return sides.size() > 1 && info.plausible.contains(chips) ? Fact{.number = chips}
                                                              : row.amount(info.id, info.plausible, true);
}

std::optional<Fact> read_fact(const RowReader& row, const FieldInfo& info, const Catalog& catalog) {
    const std::string cell = row.text(info.id);
    if (cell.empty()) {
        return std::nullopt;
    }
    if (info.unit == "chips") {
        return read_size(row, info);
    }
    if (info.numeric()) {
        return info.field == Field::release_year ? read_year(row, info)
                                                 : row.amount(info.id, info.plausible, info.whole);
    }
    const auto choices = choices_for(catalog, info.field);
    const std::string id = choices.empty() ? cell : row.choice(info.id, choices);
    if (id.empty()) {
        row.warn(info.id, say("{} is left unknown: it is none of {}", in_quotes(cell),
                              listed(mapped(choices, [](const auto& each) { return in_quotes(each.second); }), "or")));
        return std::nullopt;
    }
    return Fact{.text = info.field == Field::memory_type && lower(id) == "sram" ? "SRAM" : id};
}

/// From a sheet that has a row for each precision. Nothing where the row gives no rate.
std::optional<std::pair<Field, Fact>> rate_at_precision(const RowReader& row) {
    const std::string precision = squashed(row.text("precision"));
    const std::string synonym = synonym_for("precision", precision);
    const auto fields = all_fields();
    const FieldInfo* info = with_id(fields, "peak_" + (synonym.empty() ? precision : synonym));
    if (!info) {
        if (!row.text("peak_rate").empty()) {
            row.warn("peak_rate",
                     say("is left unknown: the catalog has no rate at {}", in_quotes(row.text("precision"))));
        }
        return std::nullopt;
    }
    const std::optional<Fact> rate = row.amount("peak_rate", info->plausible);
    return rate ? std::optional(std::pair(info->field, *rate)) : std::nullopt;
}

class ChipTaker {
public:
    explicit ChipTaker(const Catalog& catalog) : catalog_(&catalog) {
        for (const Chip& chip : catalog.chips) {
            listed_.emplace(squashed(chip.name()), &chip);
            listed_.emplace(squashed(chip.short_name), &chip);
        }
    }

    void operator()(const RowReader& row, UserData& data) {
        OwnChip chip{.id = row.text("id"), .note = row.text("note"), .link = row.text("url")};
        for (const FieldInfo& info : all_fields()) {
            if (std::optional<Fact> fact = read_fact(row, info, *catalog_)) {
                chip.facts[info.field] = std::move(*fact);
            }
        }
        if (!chip.facts.contains(Field::name)) {
            row.refuse("name", phrase("is missing"));
        }
        const auto rate = rate_at_precision(row);
        if (rate) {
            chip.facts.insert(*rate);
        }
        check(row, chip);
        const std::string key = chip.id.empty() ? "name " + lower(chip.facts[Field::name].text) : "id " + chip.id;
        const auto [entry, is_new] = seen_.try_emplace(key, Seen{row.number(), data.chips.size()});
        Seen& seen = entry->second;
        const bool has_precision = !row.text("precision").empty();
        if (!is_new && has_precision && (!rate || !data.chips[seen.place].facts.contains(rate->first))) {
            add_to(data.chips[seen.place], chip, row);
            return;
        }
        if (!is_new) {
            set_apart(row, seen, chip);
            seen.place = data.chips.size();
        }
        identify(chip);
        data.chips.push_back(std::move(chip));
    }

private:
    struct Seen {
        std::size_t first_row = 0;
        std::size_t place = 0; ///< Of the last chip of that name.
        int count = 1;
    };

    void check(const RowReader& row, const OwnChip& chip) const {
        for (const Disproportion& odd : disproportions(described_chip(*catalog_, chip))) {
            const std::string_view id = info_of(odd.field).id;
            if (odd.impossible) {
                row.refuse(id, odd.cause);
            }
            row.warn(id, odd.cause);
        }
        const auto listed = listed_.find(squashed(chip.facts.at(Field::name).text));
        for (const auto& [field, fact] : chip.facts) {
            const auto dense = listed == listed_.end() ? std::nullopt : listed->second->number(field);
            if (dense && info_of(field).id.starts_with("peak_") && Range{1.95, 2.05}.contains(fact.number / *dense)) {
                row.warn(info_of(field).id,
                         say("is twice the catalog's dense rate for {}, so it is probably a sparse one",
                             listed->second->short_name));
            }
        }
    }

    static void add_to(OwnChip& first, const OwnChip& later, const RowReader& row) {
        for (const auto& [field, fact] : later.facts) {
            if (const auto [kept, is_new] = first.facts.emplace(field, fact);
                !is_new && (kept->second.number != fact.number || kept->second.text != fact.text)) {
                row.warn(info_of(field).id, phrase("differs from an earlier row for this chip, whose figure is kept"));
            }
        }
    }

    static void set_apart(const RowReader& row, Seen& seen, OwnChip& chip) {
        if (!chip.id.empty()) {
            row.refuse("id", say("{} is on row {} too", in_quotes(chip.id), seen.first_row));
        }
        std::string& name = chip.facts[Field::name].text;
        const std::string numbered = fmt::format("{} ({})", shortened(name, longest_own_text - 10), ++seen.count);
        row.warn("name", say("{} is on row {} too, so this one is called {}", in_quotes(name), seen.first_row,
                             in_quotes(numbered)));
        name = numbered;
    }

    void identify(OwnChip& chip) {
        // Different names can have the same words, and a row's number is an id only within its own sheet.
        const std::string stem =
            !chip.id.empty() && !parse_number(chip.id) ? chip.id : own_id_for(chip.facts[Field::name].text);
        chip.id = stem;
        for (std::size_t& uses = uses_[stem]; uses++ > 0 && (chip.id == stem || !uses_.emplace(chip.id, 1).second);) {
            chip.id = fmt::format("{}-{}", stem, uses);
        }
    }

    const Catalog* catalog_;
    std::unordered_map<std::string, const Chip*> listed_;
    std::unordered_map<std::string, Seen> seen_;
    std::unordered_map<std::string, std::size_t> uses_;
};

} // namespace

RowTaker chip_taker(const Catalog& catalog) {
    return ChipTaker(catalog);
}

} // namespace ridgepoint
