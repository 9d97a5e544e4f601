// The catalog's figures as inputs to an explanation.
#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/figure.h"

namespace ridgepoint {

Citation citation_of(const Catalog& catalog, Field field, const Fact& fact);

} // namespace ridgepoint
