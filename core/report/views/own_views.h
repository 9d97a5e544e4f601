// The user's own figures, an import's preview, and what changed since a study was saved, as tables.
#pragma once

#include "core/import/import.h"
#include "core/report/spec/table_spec.h"

namespace ridgepoint {

/// A row for each chip that `data` says something about, up to `most`.
TableSpec own_table(const Catalog& shipped, const UserData& data, std::size_t most = 200);
/// Every figure, with the catalog's that it replaces and its note. For the shortlist only.
TableSpec own_figures_table(const StudyResults& results);
/// The first rows of an import, in the catalog's units.
TableSpec import_preview(const Catalog& catalog, const UserData& data, std::size_t most = 50);
/// "3 chips, 1 offer and 12 measurements".
std::string describe(const UserData& data);

} // namespace ridgepoint
