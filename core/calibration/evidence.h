// How directly published runs support an estimate, and which run is nearest to it.
#pragma once

#include "core/models/model_library.h"

#include <map>

namespace ridgepoint {

enum class EvidenceLevel {
    measured, ///< This chip, on a model of this kind and size, with these techniques, at a like batch and scale.
    similar,  ///< The chip or its family, otherwise.
    extrapolated
};

constexpr auto names_of(EvidenceLevel /*tag*/) {
    return std::to_array<Named<EvidenceLevel>>({{EvidenceLevel::measured, "measured", Phrase("Measured")},
                                                {EvidenceLevel::similar, "similar", Phrase("Similar")},
                                                {EvidenceLevel::extrapolated, "extrapolated", Phrase("Extrapolated")}});
}

/// What sets a model's attention apart, and so needs kernels of its own.
enum class AttentionStyle { plain, latent, sparse, recurrent };
constexpr auto names_of(AttentionStyle /*tag*/) {
    using enum AttentionStyle;
    return std::to_array<Named<AttentionStyle>>(
        {{plain, "plain"}, {latent, "latent"}, {sparse, "sparse"}, {recurrent, "recurrent"}});
}

struct Techniques {
    bool cached_prefix = false;
    bool speculation = false;
    bool separate_pools = false;
    bool adapters = false;
    bool narrow_base = false; ///< Adapters over 4-bit weights.

    bool operator==(const Techniques&) const = default;
};

/// The respects in which one run may be like another.
struct RunTraits {
    double parameters = 1;
    bool experts = false;
    AttentionStyle attention = AttentionStyle::plain;
    std::string engine; ///< Empty for training.
    Techniques techniques;
    double chips = 1; ///< In one replica, or in a training run.
    double batch = 1; ///< Requests in flight on one replica.
    /// These matter only to the user's own runs, and are not kept for published ones.
    double input_tokens = 1;
    double output_tokens = 1;
    int weight_bits = 16;
};

RunTraits traits_of(const ModelShape& model, double chips);

struct RunOnRecord {
    std::string id;
    std::string chip;
    std::string source;
    std::string model;
    std::string setup;
    double rate_per_chip = 0;
    RunTraits traits;
    double pace = 1; ///< Its rate over the fitted estimate of it.
};

using RunsOnRecord = std::map<std::string, std::vector<RunOnRecord>>; ///< By chip id.

/// Of the runs that differ only in their batch and lengths, the largest batch is kept, since it vouches for the rest.
void put_on_record(RunsOnRecord& runs, const RunOnRecord& run);
std::string to_csv(const RunsOnRecord& runs);
/// Inside `guarded`.
RunsOnRecord read_runs_on_record(const DataFile& file);

struct Evidence {
    EvidenceLevel level = EvidenceLevel::extrapolated;
    std::optional<RunOnRecord> nearest;
    bool at_smaller_scale = false; ///< That run had too few chips, or too small a batch.
};

struct Estimator;

Evidence evidence_for(const Estimator& estimator, const RunsOnRecord& runs, const Chip& chip, const RunTraits& wanted);

/// The level alone, which is much quicker to find.
EvidenceLevel evidence_level(const Estimator& estimator, const RunsOnRecord& runs, const Chip& chip,
                             const RunTraits& wanted);

} // namespace ridgepoint
