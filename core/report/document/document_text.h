// A Document as Markdown, and its tables as CSV.
#pragma once

#include "core/report/document/document.h"

namespace ridgepoint {

/// Charts become tables of what they show.
std::string to_markdown(const Document& document);
/// A row for each cell of each table, so that the file has one header whatever the tables' shapes.
std::string to_csv(const Document& document);

} // namespace ridgepoint
