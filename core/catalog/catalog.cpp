#include "core/catalog/catalog.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/chip_search.h"

#include <set>

namespace ridgepoint {

void Catalog::put(Chip chip) {
    const std::size_t place = places.try_emplace(chip.id, chips.size()).first->second;
    chips.resize(places.size());
    search_texts.resize(places.size());
    search_texts[place] = search_text_of(chip);
    chips[place] = std::move(chip);
}

const Chip* Catalog::chip(std::string_view id) const {
    const auto found = places.find(id);
    return found == places.end() ? nullptr : &chips[found->second];
}

std::size_t Catalog::class_index(const Chip& chip) const {
    return static_cast<std::size_t>(std::ranges::find(classes, chip.class_id(), &ChipClass::id) - classes.begin());
}

const Source* Catalog::source(std::string_view id) const {
    const auto found = sources.find(id);
    return found == sources.end() ? nullptr : &found->second;
}

const Support* Catalog::support(const Chip& chip, std::string_view framework) const {
    const Stack* stack = with_id(stacks, chip.text(Field::stack));
    if (!stack) {
        return nullptr;
    }
    const auto found = stack->support.find(framework);
    return found == stack->support.end() ? nullptr : &found->second;
}

const FacilityFigure& Catalog::facility_figure(std::string_view id) const {
    const FacilityFigure* found = with_id(facility, id);
    if (!found) {
        reject("data/facility.csv has no row {}", id);
    }
    return *found;
}

bool Catalog::is_legacy(const Chip& chip) const {
    return year - chip.number(Field::release_year).value_or(year) > policy.legacy_after_years;
}

std::string Catalog::status_of(const Chip& chip) const {
    if (chip.availability() == Availability::announced) {
        return phrase("Announced");
    }
    return is_legacy(chip) ? phrase("Legacy") : "";
}

std::string Catalog::describe(Field field, const Fact& fact) const {
    switch (field) {
    case Field::chip_class:
        return with_id(classes, fact.text)->label;
    case Field::stack:
        return with_id(stacks, fact.text)->label;
    case Field::segment:
        return label_of(*from_id<Segment>(fact.text));
    case Field::availability:
        return label_of(*from_id<Availability>(fact.text));
    case Field::release_year:
        return fmt::format("{}", fact.number);
    case Field::list_price_usd:
        return "$" + format_exact(fact.number);
    default:
        const FieldInfo& info = info_of(field);
        return info.numeric() ? fmt::format("{} {}", format_exact(fact.number), info.unit) : fact.text;
    }
}

Strings Catalog::vendors() const {
    std::set<std::string> names;
    for (const Chip& entry : chips) {
        names.insert(entry.vendor());
    }
    Strings sorted(names.begin(), names.end());
    std::ranges::sort(sorted, {}, lower);
    return sorted;
}

} // namespace ridgepoint
