// Finds the columns that change what a price or a run means, whatever their headers.
#pragma once

#include "core/import/import.h"

namespace ridgepoint {

/// Gives a meaning to each unused column whose cells or header show one. The user can take it away in the preview.
void recognise_unlisted_columns(const Sheet& sheet, ImportPlan& plan);
/// Whether the header is of a host, a place or a chip's figure: things in which two offers simply differ.
bool changes_no_price(const std::string& header);

} // namespace ridgepoint
