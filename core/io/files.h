// Whole-file reads and writes that name their failures and never leave half a file. Paths are UTF-8.
#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <cstddef>
#include <string>
#include <string_view>

namespace ridgepoint {

inline constexpr std::size_t largest_file_bytes = 50'000'000;

Result<std::string> read_file(const std::string& path);
bool file_exists(const std::string& path);
/// The file's text as UTF-8. `notices` gains what the user should hear about how it was read.
Result<std::string> read_text_file(const std::string& path, Strings& notices);

/// Writes beside `path`, flushes to disk and renames, so that any earlier file survives a failure whole.
/// That file's permissions and group carry over.
Result<> write_file(const std::string& path, std::string_view bytes);

/// The name's extension in lower case, with its dot; empty if it has none.
std::string extension_of(const std::string& path);

} // namespace ridgepoint
