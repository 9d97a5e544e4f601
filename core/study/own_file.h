// The user's own figures as JSON: a part of every study, and the whole of the personal library.
#pragma once

#include "core/base/reader.h"
#include "core/decision/own_data.h"

namespace ridgepoint {

/// Inside `guarded`.
OwnData read_own_data(const Reader& entry, const Catalog& shipped);
Node to_node(const OwnData& data);

/// A file that is not there is an empty library.
Result<OwnData> open_library(const Catalog& shipped, const std::string& path);
Result<> save_library(const OwnData& library, const std::string& path);

} // namespace ridgepoint
