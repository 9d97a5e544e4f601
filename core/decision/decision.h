// The shortlist's fleets ranked by their whole cost, and how sure that ranking is.
#pragma once

#include "core/base/translation.h"
#include "core/decision/fleet_choice.h"

namespace ridgepoint {

struct Contender {
    const Chip* chip = nullptr;
    std::optional<FleetCount> fleet;
    const Fleet* sized = nullptr; ///< Null for a fleet that was typed in.
    std::optional<Plan> plan;
    Standing standing;
    RankedFleet::Tier tier = RankedFleet::Tier::not_sized;
    /// What is ranked: the cost of a year, or for training of one run.
    Usd cost;

    /// From the simulation.
    Range cost_range;
    double chance_first = 0;
    double chance_under_leader = 0;

    /// A fleet that the user typed in rests on no estimate.
    bool validated() const { return sized == nullptr || sized->certainty.validated(); }
    std::string name() const;
};

struct Decision {
    std::vector<Contender> ranking; ///< Cheapest first, within each tier.
    bool per_run = false;

    /// The cheapest validated one that may lead; failing that, the cheapest that may.
    const Contender* leader() const;
    /// The next that could take the lead on cost alone.
    const Contender* runner_up() const;
    /// Whether the runner-up has at least one chance in five of being cheaper. It needs the simulation.
    bool too_close() const;
    const char* period() const { return per_run ? phrase("for the run") : phrase("a year"); }
};

/// The context must hold a costing.
Decision decide(const Context& context, const Requirements& requirements, const Chips& chips);

/// Draws the estimates' errors and the prices many times, from a fixed seed. Errors that chips share are drawn once.
void simulate(const Context& context, const Estimator& estimator, Decision& decision);

/// The rent for one chip at which an unpriced fleet would cost what the leader's does.
std::optional<UsdPerSecond> tying_price(const Context& context, const Decision& decision, const Contender& unpriced);

} // namespace ridgepoint
