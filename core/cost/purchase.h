// What one chip costs to buy and draws to run, each with its share of a server.
#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/figure.h"

namespace ridgepoint {

/// The newest price of a whole server, per chip; else the chip's own price plus an assumed share of a server.
/// Nothing for a chip that can only be rented, whatever its list price.
std::optional<Usd> purchase_with_server(const Catalog& catalog, const Chip& chip, Explanation* why = nullptr);

/// Rated power with the chip's share of host and network cards. Outside the data centre there is no server.
std::optional<Watts> power_with_server(const Catalog& catalog, const Chip& chip, Explanation* why = nullptr);

/// A figure of data/facility.csv in its own unit, entered in `why` under `label`.
double facility_input(const Catalog& catalog, std::string_view id, std::string_view label, Explanation* why);

Evidence evidence_of(const Catalog& catalog, Field field, const Fact& fact);

} // namespace ridgepoint
