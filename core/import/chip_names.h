// The chips that a name in someone else's file may mean, where it leaves the form or the memory open.
#pragma once

#include "core/catalog/catalog.h"

namespace ridgepoint {

/// Ids, the most usual first. Some may be of forms that the catalog lacks. A memory, in the name or given, must match.
Strings chips_called(const Catalog& catalog, std::string_view name, std::optional<double> memory_gb = {});

/// The most usual of those, if they differ only in their form. Otherwise null.
const Chip* usual_chip_called(const Catalog& catalog, std::string_view name);

} // namespace ridgepoint
