// The inputs that a what-if can move, one at a time.
#pragma once

#include "core/planning/ranking.h"

#include <stop_token>

namespace ridgepoint {

/// How far a lever is moved, as a factor.
inline constexpr double farthest_change = 8;

struct Lever {
    enum class Kind {
        price,
        utilisation,
        electricity,
        traffic,
        users,
        streams,
        audio_hours,
        prompt,
        answer,
        token_target,
        deadline,
        runs,
        latency
    };

    Kind kind = Kind::price;
    double value = 0; ///< Today's. For a price: a chip-hour's, the whole purchase's, or a year's API fees.
    Range valid;
    bool whole = false;
    Repricing priced; ///< Whose price it is.

    /// Nothing for a value out of range, or one that makes the workload impossible.
    std::optional<RankingInputs> moved(RankingInputs inputs, double to) const;
    bool resizes() const;
    bool is_price_of(const Option& option) const;
};

Lever price_lever(const Ranking& ranking, const Option& option);

/// Nothing where the study has no such input. It must not be a price.
std::optional<Lever> lever_of(const RankingInputs& inputs, const CostModel& model, Lever::Kind kind);

/// Ranks a few chips again and again, and sizes them again only when the workload changes.
class WhatIf {
public:
    /// Keeps the chips of the first finalists, which are those that a moderate change can put ahead.
    WhatIf(RankingInputs inputs, const Ranking& ranking, std::stop_token stop);
    WhatIf(const WhatIf&) = delete;
    WhatIf& operator=(const WhatIf&) = delete;

    /// Keeps one more.
    void consider(const Chip* chip) { add_once(inputs_.chips, chip); }
    std::optional<Ranking> at(const Lever& lever, double value);

private:
    RankingInputs inputs_;
    Deployments deployments_;
    std::stop_token stop_;
};

} // namespace ridgepoint
