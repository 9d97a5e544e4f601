// The program's version, its data's date and whom it owes, for --version and the About box.
#pragma once

#include "core/catalog/catalog.h"

namespace ridgepoint {

std::string credits(const Catalog& catalog);
/// In alphabetical order.
Strings publishers(const Catalog& catalog);

} // namespace ridgepoint
