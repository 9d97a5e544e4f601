#include "core/catalog/own_chips.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/catalog/proportions.h"

#include <random>

namespace ridgepoint {
namespace {

std::string source_id(const OwnChip& own) {
    return std::string(own_source) + (own.link.empty() ? "" : ":" + own.link);
}

template <class Enum>
std::vector<std::pair<std::string, std::string>> named_choices() {
    return mapped(names_of(Enum{}),
                  [](const Named<Enum>& entry) { return std::pair(std::string(entry.id), std::string(entry.label)); });
}

void add_assumptions(Chip& chip) {
    const auto assume = [&](Field field, const char* value) {
        if (!chip.fact(field)) {
            chip.all(field).push_back({.text = value,
                                       .source = std::string(own_source),
                                       .note = phrase("not given: an assumption"),
                                       .assumed = true});
        }
    };
    assume(Field::vendor, phrase("Unnamed vendor"));
    assume(Field::chip_class, "asic");
    assume(Field::segment, "datacenter");
    if (looks_like_sram(chip)) {
        assume(Field::memory_type, "SRAM");
    }
}

} // namespace

bool is_own_source(std::string_view id) {
    return id.substr(0, id.find(':')) == own_source;
}

std::vector<std::pair<std::string, std::string>> choices_for(const Catalog& catalog, Field field) {
    const auto id_and_label = [](const auto& each) { return std::pair(each.id, each.label); };
    switch (field) {
    case Field::chip_class:
        return mapped(catalog.classes, id_and_label);
    case Field::stack:
        return mapped(catalog.stacks, id_and_label);
    case Field::segment:
        return named_choices<Segment>();
    case Field::availability:
        return named_choices<Availability>();
    default:
        return {};
    }
}

std::string own_id_for(std::string_view name) {
    const std::string words = joined(words_of(replaced(std::string(name), "+", " plus ")), "-");
    return "own-" + (words.empty() ? "chip" : words);
}

Chip described_chip(const Catalog& shipped, const OwnChip& own) {
    const Chip* base = shipped.chip(own.like.empty() ? own.id : own.like);
    Chip chip = base ? *base : Chip{};
    chip.id = own.id;
    chip.like = own.like;
    if (!own.like.empty()) {
        chip.aliases.clear();
    }
    for (const auto& [field, fact] : own.facts) {
        // The catalog's figure stays, as one that disagrees.
        std::vector<Fact>& all = chip.all(field);
        Fact& first = *all.insert(all.begin(), fact);
        first.source = source_id(own);
        first.whole_system = all.size() > 1 && all[1].whole_system;
    }

    if (own.facts.contains(Field::name)) {
        chip.short_name = shortened(replaced(chip.name(), "\n", " "), 40);
    }
    chip.note = own.note;
    return chip;
}

void mark_as_own(Chip& chip) {
    if (!chip.own) {
        chip.own = true;
        chip.short_name += own_mark;
    }
}

void add_own_source(Catalog& catalog, const OwnChip& own) {
    const std::string id = source_id(own);
    catalog.sources.try_emplace(id, Source{.id = id,
                                           .title = phrase("Entered in this study"),
                                           .publisher = phrase("Your own figures"),
                                           .url = own.link,
                                           .kind = "user"});
}

void lay_over(Catalog& catalog, const std::vector<OwnChip>& chips) {
    // All are described first, so that a clone starts from the catalog's figures and not from the user's changes.
    std::vector<Chip> described = mapped(chips, [&](const OwnChip& own) { return described_chip(catalog, own); });
    catalog.chips.reserve(catalog.chips.size() + chips.size());
    add_own_source(catalog, {});
    for (std::size_t index = 0; index < chips.size(); ++index) {
        add_own_source(catalog, chips[index]);
        add_assumptions(described[index]);
        mark_as_own(described[index]);
        catalog.put(std::move(described[index]));
    }
}

std::string unique_own_id(std::string_view name) {
    return fmt::format("{}-{:08x}", own_id_for(name), std::random_device{}());
}

} // namespace ridgepoint
