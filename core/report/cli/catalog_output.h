// What the commands print of the examples and the chips.
#pragma once

#include "core/report/cli/output.h"

namespace ridgepoint {

std::string examples_output(Format format);

/// As JSON or CSV.
std::string chip_records(const Catalog& catalog, const Market& market, const Chips& chips, Format format);

std::string chips_output(const StudyResults& results, const Chips& chips, Format format);

} // namespace ridgepoint
