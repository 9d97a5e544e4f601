// Weighted scores out of 100. A chip's score depends on that chip alone, never on which others are compared.
#pragma once

#include "core/scoring/eligibility.h"
#include "core/scoring/requirements.h"
#include "core/scoring/scoring_rules.h"

namespace ridgepoint {

struct Contribution {
    const Criterion* criterion = nullptr;
    double available = 0; ///< The criterion's share of the 100 points.
    Range points;
    bool gap = false; ///< A figure is unknown or not comparable, and spans its scale.
};

struct Scorecard {
    const Chip* chip = nullptr;
    Range score;
    /// One for each criterion that has weight.
    std::vector<Contribution> contributions;
    Eligibility eligibility;

    /// The labels of the criteria that have gaps.
    Strings gaps() const;
};

/// What a study asks of the chips.
struct Priorities {
    Weights weights;
    Requirements requirements;

    bool operator==(const Priorities&) const = default;
};

/// Where the chip stands on a criterion, from 0 to 1.
Range merit(const MetricContext& context, const ScoringRules& rules, const Criterion& criterion, const Chip& chip,
            Explanation* why = nullptr);

Scorecard score_chip(const MetricContext& context, const ScoringRules& rules, const Priorities& priorities,
                     const Chip& chip);

/// Best first, by the low end of each score, so that a gap in the data never helps.
std::vector<Scorecard> rank_chips(const MetricContext& context, const ScoringRules& rules, const Priorities& priorities,
                                  const Chips& chips);

/// "62" or "48–71".
std::string format_score(Range score);

} // namespace ridgepoint
