// The units that people write in spreadsheets, converted to the catalog's.
#pragma once

#include "core/base/text.h"

#include <optional>

namespace ridgepoint {

/// How many of `own` one `written` is. Nothing if `written` is no unit of that kind.
/// `own` is a unit of the catalog, "USD/h", "kW" or "ms". Any currency counts as dollars here.
std::optional<double> unit_factor(std::string_view written, std::string_view own);

/// The length of the period for which it says that prices are given, as "per month" and "Daily rates" do.
std::optional<double> hours_priced(std::string_view text);

/// The units to offer for a column, starting with `own`.
Strings units_like(std::string_view own);

} // namespace ridgepoint
