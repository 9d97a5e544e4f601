// Measures of a fleet's whole cost and energy.
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/cost/purchase.h"
#include "core/decision/measures.h"

namespace ridgepoint::measures {
namespace {

void explain_plan(const Costing& costing, const Plan& plan, double count, Explanation& why) {
    why.formula = say("{}, {}, over {}: the sum of these", counted(count, "chip"), plan.label(),
                      counted(costing.years(), "year"));
    for (const auto& [item, amount] : plan.items) {
        if (amount != Usd{}) {
            why.inputs.push_back({label_of(item), format_usd(amount / unit::usd)});
        }
    }
    why.inputs.push_back(plan.price);
    for (const CostInput& input : costing.data().inputs) {
        if (input.group == "Use" || (plan.way == Plan::Way::own && input.group != "Uncertainty")) {
            why.inputs.push_back(input_evidence(costing.data(), costing.settings(), input.id));
        }
    }
    if (plan.old_price) {
        why.notes.push_back(say("The price dates from {}, and may be out of date.", plan.as_of));
    }
}

Figure without_fleet(const Context& context, const Chip& chip, Explanation* why) {
    if (why) {
        why->notes.emplace_back(phrase("It needs a fleet: one sized for a workload, or typed in on the Cost page."));
    }
    const Fleet* fleet = context.fleet(chip);
    return {.presence =
                fleet && fleet->outcome == Fleet::Outcome::infeasible ? Presence::unsupported : Presence::unknown};
}

/// The value for the fleet's count, in the range that the count's own range gives.
Figure over_counts(double value, const FleetCount& fleet) {
    return {Presence::known, value, fleet.range.scaled(value / fleet.count),
            fleet.range.width() > 0 ? Origin::estimated : Origin::derived};
}

} // namespace

Measure whole_cost(std::function<double(const Costing&)> divisor) {
    return [divisor = std::move(divisor)](const Context& context, const Chip& chip, Explanation* why) {
        const std::optional<FleetCount> fleet = context.count_of(chip);
        const double per = fleet ? divisor(*context.costing) : 0;
        if (per == 0) {
            return without_fleet(context, chip, why);
        }
        const std::optional<Plan> plan = context.costing->chosen(chip, fleet->count);
        if (!plan) {
            if (why) {
                why->notes.emplace_back(phrase("A price is needed: enter a quote on the Cost page."));
            }
            return Figure{};
        }
        if (why) {
            explain_plan(*context.costing, *plan, fleet->count, *why);
        }
        Figure figure = over_counts(plan->total() / unit::usd / per, *fleet);
        figure.owned = context.costing->is_fallback(*plan);
        return figure;
    };
}

Measure fleet_energy(const char* formula, std::function<double(const Costing&, const Energy&)> read) {
    return [formula, read = std::move(read)](const Context& context, const Chip& chip, Explanation* why) {
        const std::optional<FleetCount> fleet = context.count_of(chip);
        if (!fleet) {
            return without_fleet(context, chip, why);
        }
        const Costing& costing = *context.costing;
        if (why) {
            why->formula = formula;
            why->inputs.push_back({phrase("Chips"), format_exact(fleet->count)});
            power_with_server(context.catalog, chip, why);
            for (const char* id :
                 {"utilisation_percent", "peak_to_average", "load_share", "idle_share", "pue", "rack_kw"}) {
                why->inputs.push_back(input_evidence(costing.data(), costing.settings(), id));
            }
            const Region& region = region_of(costing.data(), costing.settings());
            why->inputs.push_back(
                {phrase("Grid, ") + region.label, format_exact(region.grams_per_kwh) + " gCO2e/kWh", region.source});
        }
        const std::optional<Energy> energy = costing.energy(chip, fleet->count);
        const double value = energy ? read(costing, *energy) : 0;
        return value > 0 ? Figure::of(value, fleet->range.width() > 0 ? Origin::estimated : Origin::derived) : Figure{};
    };
}

} // namespace ridgepoint::measures
