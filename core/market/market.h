// The listings of every chip, the hosted APIs, and the places where a site can stand.
#pragma once

#include "core/market/listings.h"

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
    std::map<std::string, Listings, std::less<>> listings; ///< By chip id.
    std::vector<std::shared_ptr<const HostedApi>> apis;
    std::vector<Country> countries;
    std::string default_country;
    int old_price_months = 0;
    Strings sliced_classes;
    Strings add_in_modules;
    std::map<std::string, std::string> api_clouds;
    std::vector<HomeMarket> home_markets;

    const Listings& of(const Chip& chip) const;
    /// The default one for an empty id.
    const Country& country(const std::string& id) const;
    const HomeMarket* home_market_of(const Chip& chip) const;
    /// The provider whose customers get the API: its cloud, or else itself.
    const std::string& seller_of(const HostedApi& api) const;

    /// Those that rent chips out or host models, in alphabetical order.
    Strings providers() const;
    /// Every provider but the marketplaces, and the clouds that make their own chips.
    Strings providers_but_home_clouds(const Catalog& catalog) const;
    Strings areas() const;
    Strings system_ids() const;
};

Result<Market> load_market(const DataFiles& files, const Catalog& catalog);

/// A clone starts with its original's listings. The user's prices then replace them, or stand beside them.
void lay_over(Market& market, const std::vector<OwnChip>& chips);

} // namespace ridgepoint
