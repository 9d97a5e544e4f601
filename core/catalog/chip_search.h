// Finds chips by the names that people really type.
#pragma once

#include "core/catalog/catalog.h"

namespace ridgepoint {

/// The one chip that `name` means. An ambiguous or unknown name is an error that lists the candidates.
Result<const Chip*> resolve_chip(const Catalog& catalog, std::string_view name);

/// Chips in whose names, vendor or class every word of `query` occurs; an exact name comes first, then whole words.
Chips search_chips(const Catalog& catalog, std::string_view query);

/// Worked out once for each chip, so that a search makes no copies.
std::string search_text_of(const Chip& chip);

} // namespace ridgepoint
