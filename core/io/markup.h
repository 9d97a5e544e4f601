// Users' text made safe for HTML and XML.
#pragma once

#include <string>
#include <string_view>

namespace ridgepoint {

/// Without the characters that XML forbids. Those that break a line, such as Word's soft return, become spaces.
std::string printable(std::string text);
/// As `printable`, and escaped.
std::string html_escaped(std::string_view text);

} // namespace ridgepoint
