// The market's prices as inputs to an explanation.
#pragma once

#include "core/catalog/figure.h"
#include "core/market/listings.h"

namespace ridgepoint {

Citation citation_of(const System& system);
Citation citation_of(const Offer& offer);
Citation citation_of(const HostedApi& api);
Citation citation_of(const OwnPrice& price);

/// "$0.1 in, $0.32 out", for the API's unit.
std::string format_prices(const HostedApi& api);

} // namespace ridgepoint
