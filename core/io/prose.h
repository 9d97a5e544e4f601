// Which texts of the TOML files under data/ are prose, to be translated, and not ids or names.
#pragma once

#include "core/io/data_files.h"
#include "core/io/node.h"

#include <functional>

namespace ridgepoint {

/// The file's tree, with `change` applied to each of them.
Node with_prose_changed(Node root, const DataFile& file, const std::function<std::string(const std::string&)>& change);

} // namespace ridgepoint
