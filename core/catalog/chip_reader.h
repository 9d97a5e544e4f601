// Reads one chip's entry, and rejects facts that lack a source or cannot be true.
#pragma once

#include "core/catalog/catalog.h"
#include "core/io/reader.h"

namespace ridgepoint {

/// `catalog` supplies the sources, classes and stacks that the entry may name.
Chip read_chip(const Reader& entry, const Catalog& catalog);

/// The field that the member's key names.
const FieldInfo& field_named(const Reader& member);
/// Leaves the source empty.
Fact read_value(const Reader& value, const FieldInfo& info, const Catalog& catalog);

/// The id that the value holds, which sources.csv must have.
std::string source_of(const Reader& id, const Catalog& catalog);
} // namespace ridgepoint
