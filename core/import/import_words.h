// The words that the importers know, from data/import.toml.
#pragma once

#include "core/io/reader.h"

namespace ridgepoint {

/// Parsed once, when it is first needed.
const Reader& import_words();

} // namespace ridgepoint
