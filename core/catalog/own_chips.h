// The user's own chips and changes to the catalog's, and how they are laid over it.
#pragma once

#include "core/base/translation.h"
#include "core/catalog/catalog.h"

namespace ridgepoint {

inline constexpr std::size_t most_own_chips = 20'000;
inline constexpr std::size_t longest_own_text = 10'000;
/// Ends the short name of every chip that has any of the user's figures, so that it shows wherever the chip does.
inline constexpr std::string_view own_mark = "*";
inline constexpr Phrase own_legend = Phrase("* rests on your own figures");

/// With the id of a catalog chip it changes that chip; with any other, it is a new one.
struct OwnChip {
    std::string id;
    std::string like; ///< The catalog chip that a new one takes its other figures and its estimator from.
    std::string note;
    std::string link;
    std::map<Field, Fact> facts; ///< Their sources are left empty.

    bool empty() const { return like.empty() && facts.empty(); }
    bool operator==(const OwnChip&) const = default;
};

inline constexpr std::string_view own_source = "user";
bool is_own_source(std::string_view id);
/// The ids that a text field may hold, with their labels. Empty where it is free text.
std::vector<std::pair<std::string, std::string>> choices_for(const Catalog& catalog, Field field);
/// "own-" and the name's words.
std::string own_id_for(std::string_view name);
/// The same with a random ending, so that chips made under one name in different windows stay apart.
std::string unique_own_id(std::string_view name);

/// The chip as the user describes it, without the assumptions that `lay_over` adds.
Chip described_chip(const Catalog& shipped, const OwnChip& own);
/// A new chip that lacks a vendor, class or segment is given one, labelled as an assumption.
void lay_over(Catalog& catalog, const std::vector<OwnChip>& chips);
/// Marks a chip whose estimate the user's measurements correct.
void mark_as_own(Chip& chip);
/// Registers the source of the chip's own figures.
void add_own_source(Catalog& catalog, const OwnChip& own);

} // namespace ridgepoint
