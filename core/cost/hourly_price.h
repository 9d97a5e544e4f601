// The one price basis on which chips are compared: dollars per chip-hour.
#pragma once

#include "core/base/translation.h"
#include "core/catalog/catalog.h"
#include "core/catalog/figure.h"

namespace ridgepoint {

enum class PriceBasis { rent, own };
constexpr auto names_of(PriceBasis /*tag*/) {
    return std::to_array<Named<PriceBasis>>(
        {{PriceBasis::rent, "rent", Phrase("Rented")}, {PriceBasis::own, "own", Phrase("Owned")}});
}

struct PriceRules {
    PriceBasis basis = PriceBasis::rent;
    Strings providers; ///< Empty for all.
    bool marketplaces = false;

    bool operator==(const PriceRules&) const = default;
};

struct HourlyPrice {
    UsdPerSecond rate;
    /// In dollars an hour: what the rate would be on the study's basis. An owned price among rented ones is a floor.
    Range on_basis;
    const Offer* offer = nullptr; ///< The rental offer; null for an owned price.

    bool owned() const { return offer == nullptr; }
    /// "RunPod, on demand" or "owned".
    std::string basis() const;
};

/// The chip's offers of one kind that `rules` allow, cheapest first.
std::vector<const Offer*> allowed_offers(const Catalog& catalog, const Chip& chip, const PriceRules& rules,
                                         PriceKind kind);

/// The lowest allowed on-demand offer; failing that, or when the basis is owning, the cost of an owned hour.
std::optional<HourlyPrice> hourly_price(const Catalog& catalog, const Chip& chip, const PriceRules& rules,
                                        Explanation* why = nullptr);

Evidence evidence_of(const Offer& offer);

} // namespace ridgepoint
