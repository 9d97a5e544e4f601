// The user's own figures as JSON: a part of every study, and the whole of the personal library.
#pragma once

#include "core/io/reader.h"
#include "core/reference/user_data.h"

namespace ridgepoint {

/// Inside `guarded`. Both leave out the offers, which stand beside it in a file.
UserData read_user_data(const Reader& entry, const Catalog& shipped);
Node to_node(const UserData& data);

/// A file that is not there is an empty library.
Result<UserData> open_library(const Catalog& shipped, const std::string& path);
Result<> save_library(const UserData& library, const std::string& path);

} // namespace ridgepoint
