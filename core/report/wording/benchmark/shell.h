// Lines for a shell, in which a user's text stays text.
#pragma once

#include "core/base/text.h"

namespace ridgepoint::shell {

/// Nothing for empty text.
std::string comment(std::string text);
/// Quoted where it must be.
std::string word(const std::string& text);
/// One command over several lines, with no line break at its end.
std::string command(const Strings& lines);
/// A whole number, with no separators.
std::string count(double value);

} // namespace ridgepoint::shell
