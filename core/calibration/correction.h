// What the user's own runs of a chip say of its estimate for some work: the more alike, the more they say.
#pragma once

#include "core/calibration/evidence.h"
#include "core/io/reader.h"

#include <span>

namespace ridgepoint {

struct OwnPace {
    RunTraits traits;
    double pace = 1; ///< Its speed over the estimate of it.
};

/// data/performance.toml explains each.
struct LikenessRules {
    double parameters = 2;
    double input_tokens = 2;
    double output_tokens = 2;
    double batch = 2;
    double chips = 2;
    double each_difference = 1;
    double least = 0;
};

/// Inside `guarded`.
LikenessRules read_likeness_rules(const Reader& entry);

struct Correction {
    double pace = 1;
    double likeness = 0; ///< Of the nearest run: 1 for this very work, and 0 where there is no run.
    double scatter = 0;  ///< Half the width of the 80% range of the nearest runs, as a logarithm.
    std::size_t runs = 0;

    bool is_close() const { return likeness >= 0.75; }
    /// The spread of an estimate that had `spread`, if a repeat of one run has `repeat_spread`.
    double narrowed(double spread, double repeat_spread) const;
};

Correction correction_from(const LikenessRules& rules, std::span<const OwnPace> runs, const RunTraits& wanted);

/// Empty where there are no runs.
std::string correction_note(const Correction& correction);

} // namespace ridgepoint
