#include "core/catalog/chip_search.h"

#include "core/base/lookup.h"
#include "core/base/spelling.h"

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

/// A search text has three lines: the squashed names, their words, and the names after the vendor's.
class Searched {
public:
    Searched(const Catalog& catalog, const Chip& chip) : class_id_(chip.class_id()) {
        const std::string_view text = catalog.search_texts[static_cast<std::size_t>(&chip - catalog.chips.data())];
        const std::size_t first = text.find('\n');
        const std::size_t last = text.find('\n', first + 1);
        names_ = text.substr(0, first);
        words_ = text.substr(first, last - first);
        with_vendor_ = text.substr(last + 1);
    }

    bool has_exact_name(const std::string& wanted) const {
        return holds(names_, wanted) || holds(with_vendor_, wanted);
    }
    bool has_words(const Strings& wanted) const {
        return std::ranges::all_of(wanted, [this](const std::string& word) { return holds(words_, word); });
    }
    bool has_fragments(const Strings& wanted) const {
        const std::string_view vendor = with_vendor_.substr(0, with_vendor_.find(' '));
        return std::ranges::all_of(wanted, [&](const std::string& word) {
            return names_.find(word) != std::string_view::npos || vendor.find(word) != std::string_view::npos ||
                   class_id_ == word;
        });
    }
    /// From the nearest of its names.
    std::size_t distance_from(const Spelling& typed) const {
        std::size_t least = std::string_view::npos;
        for (std::size_t start = 1; start < names_.size();) {
            const std::size_t end = names_.find(' ', start);
            least = std::min(least, typed.edit_distance(names_.substr(start, end - start)));
            start = end + 1;
        }
        return least;
    }

private:
    /// Whether `word` stands between spaces.
    static bool holds(std::string_view line, const std::string& word) {
        for (std::size_t at = line.find(word, 1); at != std::string_view::npos; at = line.find(word, at + 1)) {
            if (line[at - 1] == ' ' && line.substr(at + word.size()).starts_with(' ')) {
                return true;
            }
        }
        return false;
    }

    std::string_view class_id_;
    std::string_view names_;
    std::string_view words_;
    std::string_view with_vendor_;
};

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
    const Spelling typed(wanted);
    const auto ranks = mapped(catalog.chips, [&](const Chip& chip) {
        return std::pair(Searched(catalog, chip).distance_from(typed), &chip);
    });
    return mapped(best_few(ranks), [](const auto& rank) { return rank.second; });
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
    Chips found =
        chips_where(catalog, [&](const Chip& chip) { return Searched(catalog, chip).has_exact_name(wanted); });
    if (found.empty()) {
        found = chips_where(catalog, [&](const Chip& chip) { return Searched(catalog, chip).has_words(words); });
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
    Chips found = chips_where(catalog, [&](const Chip& chip) { return Searched(catalog, chip).has_fragments(words); });
    const std::string wanted = squashed(query);
    std::ranges::stable_partition(found, [&](const Chip* chip) { return Searched(catalog, *chip).has_words(words); });
    std::ranges::stable_partition(found,
                                  [&](const Chip* chip) { return Searched(catalog, *chip).has_exact_name(wanted); });
    return found;
}

std::string search_text_of(const Chip& chip) {
    const Strings names = names_for(chip);
    const std::string vendor = squashed(chip.vendor());
    Strings bare;
    for (const std::string& name : names) {
        add_once(bare, squashed(name));
    }
    return fmt::format(" {} \n {} \n{} {}{} ", joined(bare, " "), joined(words_of(joined(names, " ")), " "), vendor,
                       vendor, joined(bare, " " + vendor));
}

} // namespace ridgepoint
