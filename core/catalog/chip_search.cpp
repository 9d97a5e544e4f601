#include "core/catalog/chip_search.h"

#include "core/base/lookup.h"

namespace ridgepoint {
namespace {

Strings names_for(const Chip& chip) {
    Strings names = chip.aliases;
    append(names, {chip.id, chip.name(), chip.short_name});
    if (const std::string prefix = lower(chip.vendor()) + "-"; chip.id.starts_with(prefix)) {
        names.push_back(chip.id.substr(prefix.size()));
    }
    return names;
}

bool has_exact_name(const Chip& chip, const std::string& wanted) {
    const std::string vendor = squashed(chip.vendor());
    return std::ranges::any_of(mapped(names_for(chip), squashed),
                               [&](const std::string& name) { return name == wanted || vendor + name == wanted; });
}

bool has_words(const Chip& chip, const Strings& wanted) {
    const Strings words = words_of(joined(names_for(chip), " "));
    return std::ranges::all_of(wanted, [&](const std::string& word) { return contains(words, word); });
}

bool has_fragments(const Chip& chip, const Strings& wanted) {
    const std::string text = joined(mapped(names_for(chip), squashed), " ") + " " + squashed(chip.vendor());
    return std::ranges::all_of(wanted, [&](const std::string& word) {
        return text.find(word) != std::string::npos || chip.class_id() == word;
    });
}

template <class Test>
Chips chips_where(const Catalog& catalog, const Test& test) {
    Chips found;
    for (const Chip& chip : catalog.chips) {
        if (test(chip)) {
            found.push_back(&chip);
        }
    }
    return found;
}

Chips nearest(const Catalog& catalog, const std::string& wanted) {
    std::multimap<std::size_t, const Chip*> by_distance;
    for (const Chip& chip : catalog.chips) {
        const auto distances = mapped(names_for(chip), [&](const std::string& name) {
            return edit_distance(squashed(name), std::string_view(wanted).substr(0, 64));
        });
        by_distance.emplace(std::ranges::min(distances), &chip);
    }
    Chips found;
    for (auto entry = by_distance.begin(); entry != by_distance.end() && found.size() < 4; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

} // namespace

Result<const Chip*> resolve_chip(const Catalog& catalog, std::string_view name) {
    if (const Chip* chip = catalog.chip(name)) {
        return chip;
    }
    const std::string wanted = squashed(name);
    const Strings words = words_of(name);
    if (words.empty()) {
        return fail("{} is not a chip's name", in_quotes(name));
    }
    Chips found = chips_where(catalog, [&](const Chip& chip) { return has_exact_name(chip, wanted); });
    if (found.empty()) {
        found = chips_where(catalog, [&](const Chip& chip) { return has_words(chip, words); });
    }
    if (found.size() == 1) {
        return found.front();
    }
    // A fragment only suggests: "MI35" must not silently become some other part.
    const bool ambiguous = !found.empty();
    if (found.empty()) {
        found = search_chips(catalog, name);
    }
    const std::string candidates =
        listed(mapped(found.empty() ? nearest(catalog, wanted) : found, &Chip::id), "or", 12);
    return ambiguous ? fail("The chip name {} is ambiguous. It could be {}", in_quotes(name), candidates)
                     : fail("Unknown chip {}. Did you mean {}?", in_quotes(name), candidates);
}

Chips search_chips(const Catalog& catalog, std::string_view query) {
    const Strings words = words_of(query);
    if (words.empty()) {
        return chips_where(catalog, [](const Chip&) { return true; });
    }
    Chips found = chips_where(catalog, [&](const Chip& chip) { return has_fragments(chip, words); });
    const std::string wanted = squashed(query);
    std::ranges::stable_partition(found, [&](const Chip* chip) { return has_words(*chip, words); });
    std::ranges::stable_partition(found, [&](const Chip* chip) { return has_exact_name(*chip, wanted); });
    return found;
}

} // namespace ridgepoint
