// A number with what is known about it, and the account that it gives of itself.
#pragma once

#include "core/base/named.h"
#include "core/base/range.h"
#include "core/base/text.h"
#include "core/base/translation.h"

#include <array>

namespace ridgepoint {

enum class Presence { unknown, unsupported, known };

enum class Origin { sourced, derived, estimated, opinion, user };
constexpr auto names_of(Origin /*tag*/) {
    return std::to_array<Named<Origin>>({{Origin::sourced, "sourced", Phrase("Sourced")},
                                         {Origin::derived, "derived", Phrase("Derived")},
                                         {Origin::estimated, "estimated", Phrase("Estimated")},
                                         {Origin::opinion, "opinion", Phrase("Opinion")},
                                         {Origin::user, "user", Phrase("Your own")}});
}

struct Figure {
    Presence presence = Presence::unknown;
    double value = 0;
    Range range; ///< Where the true value may lie; no wider than the value for a firm figure.
    Origin origin = Origin::sourced;
    std::string text;       ///< Shown in place of the value, for figures that are words.
    bool comparable = true; ///< False for SRAM bandwidth and whole wafers, which never win a row.
    bool owned = false;     ///< Rests on the cost of owning, in a study of rental prices.

    bool eligible = true; ///< False for the figures of an option that may not lead, which never win a row either.

    static Figure of(double value, Origin origin) { return {Presence::known, value, Range::exactly(value), origin}; }
    bool known() const { return presence == Presence::known; }
};

/// One input to a figure.
struct Citation {
    std::string label;
    std::string value;
    std::string source; ///< Empty for an assumption or an intermediate result.
    std::string note;

    bool operator==(const Citation&) const = default;
};

struct Explanation {
    std::string formula;
    std::vector<Citation> inputs;
    std::vector<Citation> disagreeing;
    Strings notes;
};

} // namespace ridgepoint
