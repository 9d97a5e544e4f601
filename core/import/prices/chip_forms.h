// Settles which form of a chip a provider rents out, where a feed says only "H100".
#pragma once

#include "core/import/prices/feeds.h"

namespace ridgepoint {

/// A feed's row, before its chip is settled.
struct OpenOffer {
    Strings forms; ///< What its name may mean, by `chips_called`.
    std::string written;
    Offer offer;
};

/// Adds the rows whose chips can be told, and leaves out the rest.
void add_settled(const ReferenceData& reference, const std::vector<OpenOffer>& rows, PriceList& list);

} // namespace ridgepoint
