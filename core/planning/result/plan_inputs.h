// All that a plan follows from.
#pragma once

#include "core/planning/result/option.h"

namespace ridgepoint {

/// Fleets of sizes that the user gives. Each is taken as it is, and mixed with nothing.
struct TypedFleets {
    std::map<std::string, double> chips; ///< By chip id.
    Load load;                           ///< On them, where there is no workload.

    std::optional<double> of(const Chip& chip) const {
        const auto found = chips.find(chip.id);
        return found == chips.end() ? std::nullopt : std::optional(found->second);
    }
    bool operator==(const TypedFleets&) const = default;
};

/// The user's limits on figures, which the metrics measure. Each is empty where the study has no such limit.
struct FigureLimits {
    /// Pass null for an API's unknown chips.
    std::function<Objections(const CostModel&, const Chip*)> on_chip;
    /// On the speed, size and energy of every year's fleet.
    std::function<Objections(const CostModel&, const Option&)> on_fleet;
    std::function<Objections(const CostModel&, const Option&)> on_cost;
};

struct PlanInputs {
    PlanningData data;
    std::vector<Workload> workloads; ///< With none, only typed fleets have options.
    TypedFleets fleets;
    Procurement procurement;
    CostSettings costs;
    Chips chips;
    Rules rules;
    FigureLimits figure_limits;
};

} // namespace ridgepoint
