// The results of the workload commands, in each format.
#pragma once

#include "core/performance/cases.h"
#include "core/report/output.h"

namespace ridgepoint {

std::string model_output(const Model& model, double context, NumberFormat cache, Format format);
/// One row out for each row in. A bad row gets its reason.
std::string estimates_output(const Knowledge& knowledge, RunKind kind, const std::vector<Record>& rows, Format format);
/// `findings` must hold a fleet for each of the chips.
std::string sizes_output(const Findings& findings, const Chips& chips, Format format);
std::string training_output(const Fleet& fleet, Format format);

} // namespace ridgepoint
