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

std::optional<Fact> read_fact(const RowReader& row, const FieldInfo& info, const Catalog& catalog) {
    const std::string cell = row.text(info.id);
    if (cell.empty()) {
        return std::nullopt;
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

class ChipTaker {
public:
    explicit ChipTaker(const Catalog& catalog) : catalog_(&catalog) {}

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
        identify(row, chip);
        for (const Disproportion& odd : disproportions(described_chip(*catalog_, chip))) {
            const std::string_view id = info_of(odd.field).id;
            if (odd.impossible) {
                row.refuse(id, odd.cause);
            }
            row.warn(id, odd.cause);
        }
        data.chips.push_back(std::move(chip));
    }

private:
    void identify(const RowReader& row, OwnChip& chip) {
        const std::string& name = chip.facts[Field::name].text;
        const bool given = !chip.id.empty();
        const auto [first, is_new] = rows_.emplace(given ? "id " + chip.id : "name " + lower(name), row.number());
        if (!is_new) {
            row.refuse(given ? "id" : "name",
                       say("{} is on row {} too", in_quotes(given ? chip.id : name), first->second));
        }
        // Different names can have the same words, and a row's number is an id only within its own sheet.
        const std::string stem = given && !parse_number(chip.id) ? chip.id : own_id_for(name);
        chip.id = stem;
        for (std::size_t& uses = uses_[stem]; uses++ > 0 && (chip.id == stem || !uses_.emplace(chip.id, 1).second);) {
            chip.id = fmt::format("{}-{}", stem, uses);
        }
    }

    const Catalog* catalog_;
    std::unordered_map<std::string, std::size_t> rows_;
    std::unordered_map<std::string, std::size_t> uses_;
};

} // namespace

RowTaker chip_taker(const Catalog& catalog) {
    return ChipTaker(catalog);
}

} // namespace ridgepoint
