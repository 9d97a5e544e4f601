// The user's offers as JSON: a part of a study, of its scenarios and of the library.
#pragma once

#include "core/io/reader.h"
#include "core/reference/user_data.h"

namespace ridgepoint {

/// Those that an offer on that pricing model may have.
Strings offer_keys(Way way);

/// Inside `guarded`. An offer may be for any chip of `catalog`, which holds the user's own too.
Offer read_offer(const Reader& entry, const Catalog& catalog);
std::vector<Offer> read_offers(const Reader& list, const Catalog& catalog);
Node to_node(const std::vector<Offer>& offers);

} // namespace ridgepoint
