#include "core/market/market.h"

namespace ridgepoint {
namespace {

Strings sorted(const std::set<std::string>& names) {
    Strings list(names.begin(), names.end());
    std::erase(list, "");
    std::ranges::sort(list, {}, lower);
    return list;
}

/// The systems stay, for their size and power, to be priced from the user's figure.
void drop_system_prices(Listings& listings) {
    for (std::shared_ptr<const System>& system : listings.systems) {
        System unpriced = *system;
        unpriced.price.reset();
        system = std::make_shared<const System>(std::move(unpriced));
    }
}

void add_purchase(Listings& listings, const OwnPrice& price) {
    if (price.beside || (price.with_server && price.chips > 1)) {
        listings.systems.push_back(std::make_shared<const System>(
            System{.name = price.description.empty() ? price.provider : price.description,
                   .chips = price.chips,
                   .power = price.power_kw ? std::optional(*price.power_kw * unit::kilowatt) : std::nullopt,
                   .power_source = price.power_kw ? std::string(own_source) : "",
                   .cooling = price.cooling,
                   .price = price.usd * price.chips * unit::usd,
                   .basis = PriceBasis::quoted,
                   .as_of = price.as_of,
                   .source = std::string(own_source)}));
    } else if (!listings.own_price || std::pair(price.with_server, price.as_of) >
                                          std::pair(listings.own_price->with_server, listings.own_price->as_of)) {
        listings.own_price = {price.usd * unit::usd, price.with_server, price.as_of};
    }
}

void add_rent(Listings& listings, const OwnPrice& price) {
    const bool any_size = price.chips == 1 && !price.beside;
    listings.offers.push_back(
        std::make_shared<const Offer>(Offer{.provider = price.provider,
                                            .name = price.description,
                                            .kind = price.kind,
                                            .chips = any_size ? std::nullopt : std::optional(price.chips),
                                            .per_chip = price.usd * unit::usd_per_hour,
                                            .region = price.region,
                                            .area = price.area,
                                            .any_size = any_size,
                                            .as_of = price.as_of,
                                            .source = std::string(own_source)}));
}

Listings with_own_prices(Listings listings, const OwnChip& own) {
    const auto replaces = [&](PriceKind kind) {
        return std::ranges::any_of(own.offers,
                                   [kind](const OwnPrice& price) { return price.kind == kind && !price.beside; });
    };
    if (replaces(PriceKind::purchase) || own.facts.contains(Field::list_price_usd)) {
        drop_system_prices(listings);
    }
    listings.only_own_systems = replaces(PriceKind::purchase);
    std::erase_if(listings.offers, [&](const auto& offer) { return replaces(offer->kind); });
    for (const OwnPrice& price : own.offers) {
        if (price.kind == PriceKind::purchase) {
            add_purchase(listings, price);
        } else {
            add_rent(listings, price);
        }
    }
    return listings;
}

} // namespace

const Listings& Market::of(const Chip& chip) const {
    static const Listings none;
    const auto found = listings.find(chip.id);
    return found == listings.end() ? none : found->second;
}

const Country& Market::country(const std::string& id) const {
    return *with_id(countries, id.empty() ? default_country : id);
}

const HomeMarket* Market::home_market_of(const Chip& chip) const {
    return first_where(home_markets, [&](const HomeMarket& home) {
        return (chip.segment() == Segment::datacenter && chip.text(Field::vendor_country) == home.vendor_country) ||
               contains(home.chips, chip.catalog_id());
    });
}

const std::string& Market::seller_of(const HostedApi& api) const {
    const auto cloud = api_clouds.find(api.provider);
    return cloud == api_clouds.end() ? api.provider : cloud->second;
}

Strings Market::providers() const {
    std::set<std::string> names;
    for (const auto& [chip, each] : listings) {
        for (const auto& offer : each.offers) {
            if (offer->standing != Standing::estimate) {
                names.insert(offer->provider);
            }
        }
    }
    for (const auto& api : apis) {
        if (api->task != "text_to_speech") {
            names.insert(seller_of(*api));
        }
    }
    return sorted(names);
}

Strings Market::providers_but_home_clouds(const Catalog& catalog) const {
    Strings names = providers();
    for (const auto& [vendor, cloud] : catalog.policy.home_clouds) {
        std::erase(names, cloud);
    }
    for (const auto& [chip, each] : listings) {
        for (const auto& offer : each.offers) {
            if (offer->standing == Standing::marketplace) {
                std::erase(names, offer->provider);
            }
        }
    }
    return names;
}

Strings Market::areas() const {
    std::set<std::string> names;
    for (const auto& [chip, each] : listings) {
        for (const auto& offer : each.offers) {
            names.insert(offer->area);
        }
    }
    return sorted(names);
}

Strings Market::system_ids() const {
    std::set<std::string> ids;
    for (const auto& [chip, each] : listings) {
        for (const auto& system : each.systems) {
            ids.insert(system->id);
        }
    }
    return sorted(ids);
}

void lay_over(Market& market, const std::vector<OwnChip>& chips) {
    const auto shipped = market.listings;
    for (const OwnChip& own : chips) {
        const auto base = shipped.find(own.like.empty() ? own.id : own.like);
        if (base != shipped.end() || !own.offers.empty()) {
            market.listings[own.id] = with_own_prices(base == shipped.end() ? Listings{} : base->second, own);
        }
    }
}

} // namespace ridgepoint
