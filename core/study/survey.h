// The slower findings about a workload, which arrive after the shortlist's own.
#pragma once

#include "core/decision/fleet_choice.h"
#include "core/study/study.h"

namespace ridgepoint {

/// Which shortlisted chip is cheapest as the requests' length and the latency target vary.
struct LeaderMap {
    struct Cell {
        const Chip* chip = nullptr; ///< Null where none can do it.
        double cost = 0;
        bool owned = false;
        bool validated = false;
    };

    std::vector<double> input_tokens;
    std::vector<double> tpot_ms;
    std::vector<std::vector<Cell>> cells; ///< By target, then length.
};

struct Survey {
    Study study;   ///< That it was made for.
    Fleets fleets; ///< Of the whole catalog.
    LeaderMap leaders;

    /// Whether it holds for `other` too: a weight or a title changes nothing here.
    bool serves(const Study& other) const;
};

/// Safe to call on any thread.
Survey survey_of(const Knowledge& knowledge, const Study& study);

} // namespace ridgepoint
