// The ISO 4217 codes of the world's currencies.
#pragma once

#include <string_view>

namespace ridgepoint {

bool is_currency_code(std::string_view code);

} // namespace ridgepoint
