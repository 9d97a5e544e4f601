#include "core/cost/purchase.h"

#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/cost/hourly_price.h"

namespace ridgepoint {
namespace {

const Offer* newest_purchase(const Chip& chip, bool with_server) {
    const Offer* newest = nullptr;
    for (const Offer& offer : chip.offers) {
        if (offer.kind == PriceKind::purchase && offer.with_server == with_server &&
            (!newest || offer.as_of > newest->as_of)) {
            newest = &offer;
        }
    }
    return newest;
}

void note(Explanation* why, const char* text) {
    if (why) {
        why->notes.emplace_back(text);
    }
}

Usd price_of(const Offer& offer, Explanation* why) {
    if (why) {
        why->inputs.push_back(evidence_of(offer));
    }
    return offer.usd * unit::usd;
}

Usd with_server_share(const Catalog& catalog, const Chip& chip, Usd price, Explanation* why) {
    if (chip.segment() != Segment::datacenter) {
        return price;
    }
    // The ratio comes from cheaper chips, and a server does not double in price when its chips do.
    const double ratio =
        facility_input(catalog, "server_cost_per_chip_cost", phrase("Server price over chip price"), why);
    const Usd share = std::min(price * (ratio - 1), catalog.policy.largest_server_share);
    if (why) {
        why->inputs.push_back({.label = phrase("Share of a server"),
                               .value = format_usd(share / unit::usd),
                               .note = say("assumption: by that ratio, and at most {}",
                                           format_usd(catalog.policy.largest_server_share / unit::usd))});
    }
    return price + share;
}

} // namespace

std::optional<Usd> purchase_with_server(const Catalog& catalog, const Chip& chip, Explanation* why) {
    if (chip.availability() == Availability::rent) {
        note(why, phrase("It can only be rented, so it has no cost of owning."));
        return std::nullopt;
    }
    if (const Offer* server = newest_purchase(chip, true)) {
        return price_of(*server, why);
    }
    if (const Offer* bare = newest_purchase(chip, false)) {
        return with_server_share(catalog, chip, price_of(*bare, why), why);
    }
    const Fact* listed = chip.fact(Field::list_price_usd);
    if (!listed) {
        note(why, phrase("No purchase price is on record."));
        return std::nullopt;
    }
    if (why) {
        why->inputs.push_back(evidence_of(catalog, Field::list_price_usd, *listed));
    }
    const Usd price = listed->number * unit::usd;
    return listed->whole_system ? price : with_server_share(catalog, chip, price, why);
}

std::optional<Watts> power_with_server(const Catalog& catalog, const Chip& chip, Explanation* why) {
    const Fact* rated = chip.fact(Field::tdp_w);
    if (!rated) {
        note(why, phrase("No rated power is on record."));
        return std::nullopt;
    }
    if (why) {
        why->inputs.push_back(evidence_of(catalog, Field::tdp_w, *rated));
    }
    const Watts power = rated->number * unit::watt;
    if (rated->whole_system || chip.segment() != Segment::datacenter) {
        return power;
    }
    const char* ratio =
        chip.class_id() == "tpu" ? "server_power_per_chip_power_tpu" : "server_power_per_chip_power_gpu";
    return power * facility_input(catalog, ratio, phrase("Server power over chip power"), why);
}

double facility_input(const Catalog& catalog, std::string_view id, std::string_view label, Explanation* why) {
    const FacilityFigure& figure = catalog.facility_figure(id);
    if (why) {
        const std::string suffix = figure.unit == "ratio" ? "" : " " + figure.unit;
        why->inputs.push_back({std::string(label), format_exact(figure.value) + suffix, figure.source, figure.note});
    }
    return figure.value;
}

Evidence evidence_of(const Catalog& catalog, Field field, const Fact& fact) {
    return {std::string(info_of(field).label), catalog.describe(field, fact), fact.source, fact.note};
}

} // namespace ridgepoint
