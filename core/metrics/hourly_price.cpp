#include "core/metrics/hourly_price.h"

#include "core/market/price_citations.h"
#include "core/planning/rules/rules.h"

namespace ridgepoint {
namespace {

std::optional<HourlyPrice> rented_price(const CostModel& model, const Chip& chip, Explanation* why) {
    const bool on_demand_allowed = model.procurement().allows(Way::on_demand);
    std::set<Pricing> listed;
    std::ranges::for_each(model.data().market.of(chip),
                          [&](const SharedOffer& offer) { listed.insert(offer->pricing); });
    for (const Pricing each : listed) {
        const bool wanted = on_demand_allowed ? each.way == Way::on_demand : model.procurement().allows(each.way);
        if (const SharedOffer offer = wanted ? lowest_offer(model, chip, each) : nullptr) {
            if (why) {
                why->formula = phrase("The lowest offer for a chip, among the study's providers and areas");
                why->inputs.push_back(citation_of(*offer));
            }
            return HourlyPrice{offer->rental()->per_chip, Range::exactly(*offer->chip_usd()), offer};
        }
    }
    return std::nullopt;
}

std::optional<HourlyPrice> owned_price(const CostModel& model, const Chip& chip, Explanation* why) {
    const SharedOffer system = cheapest_system(model, chip);
    if (!system) {
        if (why) {
            why->notes.emplace_back(chip.availability() == Availability::rent
                                        ? phrase("It can only be rented, so it has no cost of owning.")
                                        : phrase("Its purchase price or its rated power is not on record."));
        }
        return std::nullopt;
    }
    const Usd cost = model.owning(chip, *system, 0, model.years()).total() +
                     model.working(hardware_of(chip, *system), {}).total() * model.years();
    const UsdPerSecond rate = cost / *system->chips / model.period();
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

SharedOffer lowest_offer(const CostModel& model, const Chip& chip, Pricing pricing) {
    SharedOffer lowest;
    for (const SharedOffer& offer : model.data().market.of(chip)) {
        if (offer->rental() != nullptr && offer->pricing == pricing &&
            (!lowest || offer->chip_usd() < lowest->chip_usd()) && objections_to(model, *offer).empty()) {
            lowest = offer;
        }
    }
    return lowest;
}

SharedOffer cheapest_system(const CostModel& model, const Chip& chip) {
    const SharedOffers systems = mapped(systems_of(model, chip), &PricedSystem::system);
    return systems.empty() ? nullptr : std::ranges::min(systems, {}, &Offer::chip_usd);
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
                                     "this price counts as a range, ranked by its high end.",
                                     premium));
        }
    }
    return price;
}

} // namespace ridgepoint
