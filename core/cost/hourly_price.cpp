#include "core/cost/hourly_price.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/own_chips.h"
#include "core/cost/purchase.h"

namespace ridgepoint {
namespace {

HourlyPrice rented_price(const Catalog& catalog, const Chip& chip, const Offer& offer, Explanation* why) {
    if (why) {
        why->formula = phrase("The lowest on-demand offer among the study's providers");
        why->inputs.push_back(evidence_of(offer));
        const auto all = allowed_offers(catalog, chip, {.marketplaces = true}, PriceKind::on_demand);
        if (all.size() > 1) {
            why->notes.push_back(say("Its {} on-demand offers run from {} ({}) to {} ({}).", all.size(),
                                     format_usd(all.front()->usd), all.front()->provider, format_usd(all.back()->usd),
                                     all.back()->provider));
        }
    }
    return {offer.usd * unit::usd_per_hour, Range::exactly(offer.usd), &offer};
}

std::optional<HourlyPrice> owned_price(const Catalog& catalog, const Chip& chip, Explanation* why) {
    const auto purchase = purchase_with_server(catalog, chip, why);
    const auto power = purchase ? power_with_server(catalog, chip, why) : std::nullopt;
    if (!purchase || !power) {
        return std::nullopt;
    }
    const Seconds life = facility_input(catalog, "depreciation_years", phrase("Service life"), why) * unit::year;
    const double pue =
        chip.segment() == Segment::datacenter ? facility_input(catalog, "pue_ai_cluster", "PUE", why) : 1;
    const UsdPerJoule tariff =
        facility_input(catalog, "electricity_price_us", phrase("Electricity"), why) * unit::usd / unit::kilowatt_hour;
    const UsdPerSecond rate = *purchase / life + *power * pue * tariff;
    if (why) {
        why->formula = phrase("purchase with server ÷ service life + power with server × PUE × electricity price");
        why->notes.emplace_back(phrase("Owned: in use every hour, with no cost of capital, network, space or staff."));
    }
    return HourlyPrice{rate, Range::exactly(rate / unit::usd_per_hour)};
}

} // namespace

std::string HourlyPrice::basis() const {
    return owned() ? phrase("owned") : offer->provider + phrase(", on demand");
}

std::vector<const Offer*> allowed_offers(const Catalog& catalog, const Chip& chip, const PriceRules& rules,
                                         PriceKind kind) {
    std::vector<const Offer*> offers;
    for (const Offer& offer : chip.offers) {
        const bool allowed = rules.providers.empty()
                                 ? rules.marketplaces || !contains(catalog.policy.marketplaces, offer.provider)
                                 : contains(rules.providers, offer.provider);
        if (offer.kind == kind && (allowed || is_own_source(offer.source))) {
            offers.push_back(&offer);
        }
    }
    std::ranges::stable_sort(offers, {}, &Offer::usd);
    return offers;
}

std::optional<HourlyPrice> hourly_price(const Catalog& catalog, const Chip& chip, const PriceRules& rules,
                                        Explanation* why) {
    if (rules.basis == PriceBasis::own) {
        return owned_price(catalog, chip, why);
    }
    if (const auto offers = allowed_offers(catalog, chip, rules, PriceKind::on_demand); !offers.empty()) {
        return rented_price(catalog, chip, *offers.front(), why);
    }
    if (why) {
        why->notes.emplace_back(phrase("No on-demand offer from the study's providers is on record."));
    }
    auto price = owned_price(catalog, chip, why);
    if (price) {
        // Otherwise a chip would win on cost for no better reason than that nobody rents it out.
        price->on_basis.high *= catalog.policy.largest_rental_premium;
        if (why) {
            why->notes.push_back(say("Renting a chip costs up to {} times as much as owning it, so beside "
                                     "rented chips this price counts as a range, ranked by its dear end.",
                                     catalog.policy.largest_rental_premium));
        }
    }
    return price;
}

Evidence evidence_of(const Offer& offer) {
    Strings details{offer.description, offer.region, offer.as_of.empty() ? "" : phrase("priced ") + offer.as_of};
    std::erase(details, "");
    return {.label = fmt::format("{}, {}", offer.provider, in_sentence(label_of(offer.kind))),
            .value =
                format_usd(offer.usd) + (offer.kind == PriceKind::purchase ? phrase(" a chip") : phrase(" an hour")),
            .source = offer.source,
            .note = joined(details, "; ")};
}

} // namespace ridgepoint
