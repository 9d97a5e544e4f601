// Turns a text file's bytes into UTF-8.
#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

namespace ridgepoint {

/// Accepts UTF-8 and UTF-16, each with or without a byte-order mark, and refuses binary data. Anything else is taken
/// as Windows-1252, and `notices` is told so, because one damaged byte makes a UTF-8 file look like that too.
Result<std::string> decode_text(std::string_view bytes, Strings& notices);

} // namespace ridgepoint
