// The terms on which a study compares chips.
#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/precision.h"

namespace ridgepoint {

struct Basis {
    RateBasis precision = RateBasis::bits16;

    bool legacy_may_lead = false;
    bool unavailable_may_lead = false;
    /// In scores, a chip may lead even if it cannot be had in the ways and from the providers that the study allows.
    bool any_supply_in_scores = false;
    /// The user's own class ratings, by class id, in place of the catalog's.
    std::map<std::string, std::map<Rating, double>> ratings;

    bool operator==(const Basis&) const = default;
};

} // namespace ridgepoint
