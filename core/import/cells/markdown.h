// A Markdown cell's text, as it reads once it is rendered.
#pragma once

#include <string>

namespace ridgepoint {

/// Without emphasis, links' addresses, tags and what is struck out. A footnote's number becomes a superscript.
std::string without_markdown(std::string cell);

} // namespace ridgepoint
