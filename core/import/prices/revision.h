// What a list of prices would change in the market.
#pragma once

#include "core/import/prices/feeds.h"

namespace ridgepoint {

struct PriceChange {
    std::string provider;
    std::string chip;            ///< Empty for an API.
    std::string what;            ///< The instance and its region, or the model.
    std::optional<Pricing> kind; ///< Nothing for an API.
    /// For a chip-hour, or for a million tokens in and a million out. Zero before a new listing.
    Usd before;
    Usd after;
    bool withdrawn = false;

    double factor() const { return before > Usd{} ? after / before : 1; }
};

struct PriceRevision {
    PriceUpdates updates;
    std::vector<PriceChange> changes; ///< Withdrawals first, then the largest, and new listings last.
    std::size_t confirmed = 0;        ///< Prices that only get a newer date.
    Strings left_out;
};

PriceRevision revise(const Market& market, const std::vector<PriceList>& lists);

} // namespace ridgepoint
