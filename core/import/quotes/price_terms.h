// The pricing model that a sheet's words state: on demand, spot, reserved for a term, a block or a purchase.
#pragma once

#include "core/import/row_reader.h"

namespace ridgepoint {

/// The columns of prices that have terms of their own.
inline constexpr std::array discounted_columns{std::pair("spot_usd", pricing::spot),
                                               std::pair("reserved_1y_usd", pricing::reserved_1y),
                                               std::pair("reserved_3y_usd", pricing::reserved_3y)};

/// Whether a column under a header that is not listed gives each row's terms.
bool gives_terms(const std::string& header, const Strings& cells);
/// Whether its cells speak of terms other than on demand, among any other words.
bool mentions_terms(const std::string& header, const Strings& cells);
/// The terms of the prices under a header such as "1-year reserved".
std::optional<Pricing> reservation_priced_under(const std::string& header);

/// From the row's columns of terms; or else, for a rental priced under `column`, from its notes and the headings over
/// it. Nothing where none of them says. It rejects terms that are in doubt, or that the catalog has no place for.
std::optional<Pricing> stated_terms(const RowReader& row, const char* column);

} // namespace ridgepoint
