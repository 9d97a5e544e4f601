#include "core/cost/break_even.h"

#include "core/base/lookup.h"

namespace ridgepoint {
namespace {

UsdPerSecond running_rate(const Plan& plan, double years) {
    return (plan.total() - plan.upfront() - plan.item(CostItem::resale)) / (years * unit::year);
}

std::optional<Plan> on_demand(const Costing& costing, const Chip& chip, double count) {
    const std::vector<Plan> plans = costing.renting(chip, count);
    const Plan* plan = first_where(plans, [](const Plan& each) { return each.kind == PriceKind::on_demand; });
    return plan ? std::optional(*plan) : std::nullopt;
}

/// Both totals are straight lines in the utilisation, so two points fix their crossing.
std::optional<double> even_utilisation(const Costing& costing, const Chip& chip, double count) {
    const auto saving_at = [&](double percent) {
        CostSettings settings = costing.settings();
        settings.inputs["utilisation_percent"] = percent;
        const Costing varied = costing.with(settings);
        return on_demand(varied, chip, count)->total() - varied.owning(chip, count)->total();
    };
    const Usd idle = saving_at(0);
    const Usd full = saving_at(100);
    return full > idle ? std::optional((Usd{} - idle) / (full - idle)) : std::nullopt;
}

} // namespace

Usd paid_by(const Plan& plan, Seconds time, double years) {
    return plan.upfront() + running_rate(plan, years) * time;
}

std::optional<Seconds> crossing(const Plan& a, const Plan& b, double years) {
    const UsdPerSecond closing = running_rate(b, years) - running_rate(a, years);
    const Usd gap = a.upfront() - b.upfront();
    return gap > Usd{} && closing > UsdPerSecond{} ? std::optional(gap / closing) : std::nullopt;
}

BreakEven break_even(const Costing& costing, const Chip& chip, double count) {
    const std::vector<Plan> hosted = costing.hosted();
    BreakEven result{costing.owning(chip, count), on_demand(costing, chip, count),
                     hosted.empty() ? std::nullopt : std::optional(hosted.front())};
    if (result.own && result.rent) {
        result.own_beats_rent_after = crossing(*result.own, *result.rent, costing.years());
        result.utilisation = even_utilisation(costing, chip, count);
    }
    // The fleet's cost is taken as fixed, and the API's grows with the volume.
    const auto volume_for = [&](const Plan& plan) {
        return costing.output_tokens() / (12 * costing.years()) * (plan.total() / result.api->total());
    };
    if (result.api && result.own) {
        result.own_beats_api_after = crossing(*result.own, *result.api, costing.years());
        result.own_volume = volume_for(*result.own);
    }
    if (result.api && result.rent) {
        result.rent_volume = volume_for(*result.rent);
    }
    return result;
}

} // namespace ridgepoint
