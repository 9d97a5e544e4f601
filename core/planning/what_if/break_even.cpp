#include "core/planning/what_if/break_even.h"

#include "core/planning/ranking.h"

namespace ridgepoint {
namespace {

/// Both totals are straight lines in the share of the hours in use, so two points fix their crossing.
std::optional<double> even_utilisation(const CostModel& model, const Option& own, const Option& rent) {
    const double busy = model.busy_share(own.run_time());
    const double in_use = model.runs() ? busy : model.time_in_use() / model.period();
    const Usd idle =
        model.owning(*own.chip, *own.system(), own.units, {.busy = 0}).total() - (*rent.cost)[CostItem::migration];
    const Usd narrowed = idle - (own.total() - rent.total());
    return narrowed > Usd{} ? std::optional(in_use * (idle / narrowed)) : std::nullopt;
}

} // namespace

std::optional<Seconds> crossing(const CostBreakdown& own, const CostBreakdown& other) {
    // Prepaid rent is used up as the time passes, like any other.
    const UsdPerSecond closing = other.running() + other.prepaid / other.paid_over - own.running();
    const Usd gap = own.upfront() - (other.upfront() - other.prepaid);
    return gap > Usd{} && closing > UsdPerSecond{} ? std::optional(gap / closing) : std::nullopt;
}

BreakEven break_even_in(const Ranking& ranking, const Chip& chip) {
    const CostModel& model = ranking.model;
    BreakEven result{ranking.best_of(&chip, Way::buy), ranking.best_of(&chip, Way::on_demand),
                     ranking.finalist(nullptr)};
    if (result.own && result.rent) {
        // One run's rent ends with the run, so there is nothing for a purchase to catch up with.
        result.own_beats_rent_after =
            model.is_one_run() ? std::nullopt : crossing(*result.own->cost, *result.rent->cost);
        result.utilisation = even_utilisation(model, *result.own, *result.rent);
    }
    // The fleet's cost is taken as fixed, and the API's grows with the volume.
    const auto volume_for = [&](const Option& fleet) {
        return model.work_done() / (12 * model.years()) * (fleet.total() / result.api->total());
    };
    if (result.api && result.own) {
        result.own_beats_api_after = crossing(*result.own->cost, *result.api->cost);
        result.own_volume = volume_for(*result.own);
    }
    if (result.api && result.rent) {
        result.rent_volume = volume_for(*result.rent);
    }
    return result;
}

} // namespace ridgepoint
