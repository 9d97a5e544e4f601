// Reads one chip's entry, and rejects facts that lack a source or cannot be true.
#pragma once

#include "core/base/reader.h"
#include "core/catalog/catalog.h"

namespace ridgepoint {

/// `catalog` supplies the sources, classes and stacks that the entry may name.
Chip read_chip(const Reader& entry, const Catalog& catalog);

} // namespace ridgepoint
