// The catalog's figures as inputs to an explanation.
#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/figure.h"

namespace ridgepoint {

Citation citation_of(const Catalog& catalog, Field field, const Fact& fact);

/// A figure of data/facility.csv in its own unit, entered in `why` under `label`.
double facility_input(const Catalog& catalog, std::string_view id, std::string_view label, Explanation* why);

} // namespace ridgepoint
