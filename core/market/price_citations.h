// An offer's price, with its source and date.
#pragma once

#include "core/catalog/figure.h"
#include "core/market/offer.h"

namespace ridgepoint {

Citation citation_of(const Offer& offer);

/// "$515,000", "$2.99 a chip-hour", "$0.10 in, $0.32 out".
std::string format_price(const Offer& offer);

} // namespace ridgepoint
