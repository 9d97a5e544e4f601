// The kinds of work by name, for tables of runs and files. Each has its folder in core/workloads.
#pragma once

#include "core/base/named.h"

#include <array>

namespace ridgepoint {

enum class WorkKind { serving, training, vision };

constexpr auto names_of(WorkKind /*tag*/) {
    return std::to_array<Named<WorkKind>>({{WorkKind::serving, "serving", Phrase("Serving")},
                                           {WorkKind::training, "training", Phrase("Training")},
                                           {WorkKind::vision, "vision", Phrase("Vision")}});
}

/// What `estimate` and the user's stored measurements call a table of such runs.
inline std::string runs_id(WorkKind kind) {
    return kind == WorkKind::serving ? "inference" : id_of(kind);
}

} // namespace ridgepoint
