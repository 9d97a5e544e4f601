// What the columns of a user's sheet can mean, and which meaning a header names.
#pragma once

#include "core/base/named.h"
#include "core/base/text.h"

#include <array>

namespace ridgepoint {

enum class SheetKind { chips, quotes, serving, training };
constexpr auto names_of(SheetKind /*tag*/) {
    return std::to_array<Named<SheetKind>>({{SheetKind::chips, "chips", Phrase("Chips")},
                                            {SheetKind::quotes, "quotes", Phrase("Price quotes")},
                                            {SheetKind::serving, "inference", Phrase("Serving measurements")},
                                            {SheetKind::training, "training", Phrase("Training measurements")}});
}

struct Meaning {
    std::string id;
    std::string label;
    std::string unit;     ///< Empty for text.
    Strings spellings;    ///< Squashed, as are the next.
    Strings loose;        ///< They count only where no other column has this meaning.
    bool repeats = false; ///< Several columns may have it, and all are read.
};

/// The first is the one that every row needs: the chip.
const std::vector<Meaning>& meanings_of(SheetKind kind);

struct ColumnReading {
    const Meaning* meaning = nullptr; ///< Null for a column that is not used.
    std::string unit;                 ///< As written. Empty where the header gives none.
    bool loose = false;
    bool ignored = false; ///< The user has said that it changes nothing.

    bool operator==(const ColumnReading&) const = default;
};

ColumnReading understand(std::string_view marked, SheetKind kind);
/// How many different meanings the row names, if it names the chip or the instance; else zero.
std::size_t understood_count(const Strings& row, SheetKind kind);
/// The most for any kind.
std::size_t understood_count(const Strings& row);

/// Whether the word, in lower case, adds nothing to a header or a unit of that meaning.
bool is_filler(const Meaning& meaning, const std::string& word);

/// Other words for the ids of a field with fixed choices. Empty for an unknown word.
std::string synonym_for(std::string_view field, std::string_view word);

} // namespace ridgepoint
