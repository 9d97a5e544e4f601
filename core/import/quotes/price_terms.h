// The pricing model that a sheet's words state: on demand, spot, reserved for a term, a block or a purchase.
#pragma once

#include "core/import/row_reader.h"

namespace ridgepoint {

/// Whether a column under a header that is not listed gives each row's terms.
bool gives_terms(const std::string& header, const Strings& cells);
/// Whether it speaks of terms other than on demand, among any other words.
bool mentions_terms(std::string_view text);

/// From the row's columns of terms; or else, for a rental priced under `column`, from its notes and the headings over
/// it. Nothing where none of them says. It rejects terms that are in doubt, or that the catalog has no place for.
std::optional<PriceKind> stated_terms(const RowReader& row, const char* column);

} // namespace ridgepoint
