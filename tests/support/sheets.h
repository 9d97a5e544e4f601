// Spreadsheets for tests to import.
#pragma once

#include "core/import/import.h"

namespace ridgepoint::test {

std::string text_cell(std::string_view text);
/// A workbook whose sheets have these `<row>` elements and then any `<mergeCell>` ones, with styles for dates (1, 5,
/// 6), "TB/s" (2), and thousands of dollars (3) and euros (4).
std::string workbook(const std::vector<std::pair<std::string, std::string>>& sheets, const std::string& strings = {});
/// Through the automatic plan. An unreadable file gives its message as the one error.
Imported imported(std::string_view bytes);
/// One to a line. Also checks that a sheet gives either errors or data.
std::string errors_in(std::string_view bytes);
/// CSV of that many made-up chips.
std::string many_chips(std::size_t count);

} // namespace ridgepoint::test
