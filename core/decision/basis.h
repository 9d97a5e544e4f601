// The terms on which a study compares chips.
#pragma once

#include "core/catalog/precision.h"
#include "core/cost/hourly_price.h"

namespace ridgepoint {

struct Basis {
    RateBasis precision = RateBasis::bits16;
    /// The segments whose chips may lead.
    std::vector<Segment> segments{Segment::datacenter};
    bool legacy_may_lead = false;
    bool unavailable_may_lead = false;
    PriceRules prices;
    /// The user's own class ratings, by class id, in place of the catalog's.
    std::map<std::string, std::map<Rating, double>> ratings;

    bool operator==(const Basis&) const = default;
};

} // namespace ridgepoint
