// The results of the workload commands, in each format.
#pragma once

#include "core/report/cli/output.h"
#include "core/workloads/cases.h"

namespace ridgepoint {

std::string model_output(const Model& model, double context, NumberFormat cache, Format format);
/// One row out for each row in. A bad row gets its reason.
struct Estimates {
    std::string output;
    Strings refusals; ///< The reason for each row that has no estimate.
};
Estimates estimates_output(const ReferenceData& reference, WorkKind kind, const std::vector<Record>& rows,
                           Format format);
std::string training_output(const Chip& chip, const Deployment& deployment, Format format);

/// A sentence, or nothing for one that is sized.
std::string refusal_of(const Chip& chip, const Deployment& deployment);
/// With its assumptions.
Strings notes_of(const Deployment& deployment);

} // namespace ridgepoint
