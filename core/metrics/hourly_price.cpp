#include "core/metrics/hourly_price.h"

#include "core/market/price_citations.h"
#include "core/planning/objections.h"

namespace ridgepoint {
namespace {

std::optional<HourlyPrice> rented_price(const CostModel& model, const Chip& chip, Explanation* why) {
    using enum PriceKind;
    const bool on_demand_allowed = model.procurement().allows(Way::on_demand);
    for (const PriceKind kind : {on_demand, reserved_1y, reserved_3y, capacity_block, spot}) {
        const bool wanted = on_demand_allowed ? kind == on_demand : model.procurement().allows(way_of(kind));
        if (const SharedOffer offer = wanted ? lowest_offer(model, chip, kind) : nullptr) {
            if (why) {
                why->formula = phrase("The lowest offer for a chip, among the study's providers and areas");
                why->inputs.push_back(citation_of(*offer));
            }
            return HourlyPrice{offer->per_chip, Range::exactly(offer->per_chip / unit::usd_per_hour), offer};
        }
    }
    return std::nullopt;
}

std::optional<HourlyPrice> owned_price(const CostModel& model, const Chip& chip, Explanation* why) {
    const SharedSystem system = cheapest_system(model, chip);
    if (!system) {
        if (why) {
            why->notes.emplace_back(chip.availability() == Availability::rent
                                        ? phrase("It can only be rented, so it has no cost of owning.")
                                        : phrase("Its purchase price or its rated power is not on record."));
        }
        return std::nullopt;
    }
    const CostBreakdown cost = model.owning(chip, *system, 1, {});
    const UsdPerSecond rate = (cost.total() - cost[CostItem::migration]) / system->chips / model.period();
    if (why) {
        why->formula = say("All that one system costs to own for {}, over its chips and every hour",
                           counted(model.years(), "year"));
        why->inputs.push_back(citation_of(*system));
        why->inputs.push_back(model.citation("electricity_usd_kwh"));
        why->notes.emplace_back(phrase("The Cost page has the other inputs."));
    }
    return HourlyPrice{rate, Range::exactly(rate / unit::usd_per_hour)};
}

} // namespace

SharedOffer lowest_offer(const CostModel& model, const Chip& chip, PriceKind kind) {
    SharedOffer lowest;
    for (const SharedOffer& offer : offers_of(model, chip)) {
        if (offer->kind == kind && (!lowest || offer->per_chip < lowest->per_chip) &&
            objections_to(model.procurement(), *offer).empty()) {
            lowest = offer;
        }
    }
    return lowest;
}

SharedSystem cheapest_system(const CostModel& model, const Chip& chip) {
    const std::vector<SharedSystem> systems = systems_of(model, chip);
    return systems.empty() ? nullptr : std::ranges::min(systems, {}, [](const SharedSystem& system) {
        return *system->price / system->chips;
    });
}

std::optional<HourlyPrice> hourly_price(const CostModel& model, const Chip& chip, Explanation* why) {
    if (!model.procurement().rents()) {
        return owned_price(model, chip, why);
    }
    if (std::optional<HourlyPrice> rented = rented_price(model, chip, why)) {
        return rented;
    }
    if (why) {
        why->notes.emplace_back(phrase("No offer from the study's providers and areas is on record."));
    }
    std::optional<HourlyPrice> price = owned_price(model, chip, why);
    if (price) {
        // Otherwise a chip would win on cost for no better reason than that nobody rents it out.
        const double premium = model.data().catalog.policy.largest_rental_premium;
        price->on_terms.high *= premium;
        if (why) {
            why->notes.push_back(say("Renting a chip costs up to {} times as much as owning it, so beside rented chips "
                                     "this price counts as a range, ranked by its dear end.",
                                     premium));
        }
    }
    return price;
}

} // namespace ridgepoint
