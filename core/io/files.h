// Whole-file reads and writes that name their failures and never leave half a file. Paths are UTF-8.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/io/encoding.h"

#include <cstddef>
#include <string>
#include <string_view>

namespace ridgepoint {

inline constexpr std::size_t largest_file_bytes = 50'000'000;

Result<std::string> read_file(const std::string& path);
/// At most so many of its first bytes, however large it is.
Result<std::string> read_start(const std::string& path, std::size_t most);
bool file_exists(const std::string& path);
/// The file's text as UTF-8.
Result<std::string> read_text_file(const std::string& path, const Encoding& encoding = {});
/// "Cannot read NAME: " and the cause.
Error unreadable(const std::string& name, const Error& cause);

/// Is given the text that it has not yet used, and whether that is the last. Returns how many bytes of it it used.
using TextTaker = std::function<std::size_t(std::string_view text, bool last)>;
/// Gives `take` a file of any size, piece by piece, as UTF-8. Inside `guarded`.
void stream_text_file(const std::string& path, const Encoding& encoding, const TextTaker& take,
                      const Progress& progress = {});

/// "PDF document", for bytes that are plainly something other than text or a table. Otherwise empty.
std::string foreign_kind_of(std::string_view bytes);

/// Writes beside `path`, flushes to disk and renames, so that any earlier file survives a failure whole.
/// That file's permissions and group carry over.
Result<> write_file(const std::string& path, std::string_view bytes);

/// The name's extension in lower case, with its dot; empty if it has none.
std::string extension_of(const std::string& path);

} // namespace ridgepoint
