// Checks a figure from a slide or an article against physics, the catalog and the estimator.
#pragma once

#include "core/base/translation.h"
#include "core/calibration/estimator.h"
#include "core/io/reader.h"
#include "core/market/market.h"

namespace ridgepoint {

enum class ClaimKind { throughput, training, price, spec };
constexpr auto names_of(ClaimKind /*tag*/) {
    return std::to_array<Named<ClaimKind>>({{ClaimKind::throughput, "throughput", Phrase("Throughput")},
                                            {ClaimKind::training, "training", Phrase("Training time")},
                                            {ClaimKind::price, "price", Phrase("Price")},
                                            {ClaimKind::spec, "spec", Phrase("Specification")}});
}

enum class PricedPer { hour, day, month, purchase };
constexpr auto names_of(PricedPer /*tag*/) {
    return std::to_array<Named<PricedPer>>({{PricedPer::hour, "hour", Phrase("An hour")},
                                            {PricedPer::day, "day", Phrase("A day")},
                                            {PricedPer::month, "month", Phrase("A month")},
                                            {PricedPer::purchase, "purchase", Phrase("To buy")}});
}

inline constexpr Range claimed_counts{1, 1e6};
inline constexpr Range claimed_values{1e-6, 1e18};

struct Claim {
    std::string text;
    ClaimKind kind = ClaimKind::throughput;
    const Chip* chip = nullptr;
    double count = 1;
    /// For all the chips together: output tokens a second, days, dollars, or the field in its unit.
    double value = 1;
    Model model;
    NumberFormat precision = NumberFormat::bf16;
    double tokens = 3e11; ///< Of training.
    PricedPer per = PricedPer::hour;
    Field field = Field::peak_bf16;
};

enum class Credence { impossible, implausible, plausible, unknown };
constexpr auto names_of(Credence /*tag*/) {
    return std::to_array<Named<Credence>>({{Credence::impossible, "impossible", Phrase("Impossible")},
                                           {Credence::implausible, "implausible", Phrase("Implausible")},
                                           {Credence::plausible, "plausible", Phrase("Plausible")},
                                           {Credence::unknown, "unknown", Phrase("Unknown")}});
}

struct Judgement {
    Credence verdict = Credence::unknown;
    Strings reasons;
};

/// "Impossible" is kept for what physics rules out under the most favourable assumptions.
Judgement judge(const Catalog& catalog, const Market& market, const Estimator& estimator, const Claim& claim);

Judgement judge_throughput(const Estimator& estimator, const Claim& claim);
Judgement judge_training(const Estimator& estimator, const Claim& claim);

/// The claims of data/claims.toml. Inside `guarded`.
std::vector<Claim> example_claims(const DataFiles& files, const Catalog& catalog, const ModelLibrary& models);

/// The ids of the fields about which a specification can be claimed.
Strings claimable_fields();

} // namespace ridgepoint
