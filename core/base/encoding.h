// Turns a text file's bytes into UTF-8, however it was saved.
#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>

namespace ridgepoint {

/// Accepts UTF-8 and UTF-16, each with or without a byte-order mark, and Windows-1252. Refuses binary data.
Result<std::string> decode_text(std::string_view bytes);

} // namespace ridgepoint
