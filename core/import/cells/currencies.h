// Which currency a cell, a header or a note names.
#pragma once

#include <string>
#include <string_view>

namespace ridgepoint {

/// The code of the currency that it names, such as "EUR". Empty for dollars, and for none.
std::string currency_in(std::string_view text);

/// With a dollar sign in place of any other currency, so that it can be read as a unit.
std::string in_dollars(std::string_view unit);

/// The code for what is known to be a currency's name, in any letter case.
std::string currency_called(std::string_view name);

} // namespace ridgepoint
