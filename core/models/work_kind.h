// The kinds of work by name, for models, tables of runs and files.
#pragma once

#include "core/base/named.h"

#include <array>

namespace ridgepoint {

enum class WorkKind { serving, training, vision, embedding, rerank, speech, image, video, recommendation, device };

constexpr auto names_of(WorkKind /*tag*/) {
    using enum WorkKind;
    return std::to_array<Named<WorkKind>>({{serving, "serving", Phrase("Serving")},
                                           {training, "training", Phrase("Training")},
                                           {vision, "vision", Phrase("Vision")},
                                           {embedding, "embedding", Phrase("Embedding")},
                                           {rerank, "rerank", Phrase("Reranking")},
                                           {speech, "speech", Phrase("Speech recognition")},
                                           {image, "image", Phrase("Image generation")},
                                           {video, "video", Phrase("Video generation")},
                                           {recommendation, "recommendation", Phrase("Recommendation")},
                                           {device, "device", Phrase("On a device")}});
}

/// Whether it does a fixed amount of work on each item, and so is one of those in core/workloads/tasks.
constexpr bool is_task(WorkKind kind) {
    return kind != WorkKind::serving && kind != WorkKind::training && kind != WorkKind::device;
}

/// The kind whose runs and fitted parameters it shares, which may be itself.
constexpr WorkKind measured_as(WorkKind kind) {
    if (kind == WorkKind::rerank) {
        return WorkKind::embedding;
    }
    return kind == WorkKind::device ? WorkKind::serving : kind;
}

/// Those that have runs and parameters of their own.
inline std::vector<WorkKind> measured_kinds() {
    std::vector<WorkKind> kinds;
    for (const auto& kind : names_of(WorkKind{})) {
        if (measured_as(kind.value) == kind.value) {
            kinds.push_back(kind.value);
        }
    }
    return kinds;
}

/// What `estimate` and the user's stored measurements call a table of such runs.
inline std::string runs_id(WorkKind kind) {
    return kind == WorkKind::serving ? "inference" : id_of(kind);
}

} // namespace ridgepoint
