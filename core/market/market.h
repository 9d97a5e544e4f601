// The offers of every chip, the hosted APIs, and the places where a site can stand.
#pragma once

#include "core/market/offer.h"

namespace ridgepoint {

struct Country {
    std::string id;
    std::string label;
    FacilityFigure carbon;      ///< In gCO2e/kWh.
    FacilityFigure electricity; ///< In dollars a kWh. It may be a wider region's.
};

/// A country for which some chips are made, and to which they are kept.
struct HomeMarket {
    std::string country;
    std::string area;
    std::string vendor_country;
    Strings chips;
};

/// data/market/rules.toml explains the rules.
struct Market {
    std::map<std::string, SharedOffers, std::less<>> offers; ///< Systems and rentals, by chip id.
    SharedOffers apis;
    std::vector<Country> countries;
    std::string default_country;
    int old_price_months = 0;
    Strings sliced_classes;
    Strings add_in_modules;
    std::map<std::string, std::string> api_clouds;
    std::vector<HomeMarket> home_markets;

    const SharedOffers& of(const Chip& chip) const;
    /// The default one for an empty id.
    const Country& country(const std::string& id) const;
    const HomeMarket* home_market_of(const Chip& chip) const;
    /// The provider whose customers can take the offer: an API's cloud, or else its own provider.
    const std::string& seller_of(const Offer& offer) const;
    /// The systems and rentals, by chip, and then the APIs.
    SharedOffers all() const;

    /// Those that rent chips out or host models, in alphabetical order.
    Strings providers() const;
    /// Every provider but the marketplaces, and the clouds that make their own chips.
    Strings providers_but_home_clouds(const Catalog& catalog) const;
    Strings areas() const;
    Strings system_ids() const;
};

Result<Market> load_market(const DataFiles& files, const Catalog& catalog);

/// A clone starts with its original's offers. The user's offers then stand beside them, or replace them.
void lay_over(Market& market, const std::vector<OwnChip>& chips, const std::vector<Offer>& offers);

} // namespace ridgepoint
