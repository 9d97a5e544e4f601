// The cost model's inputs: their sourced or assumed defaults, and what a study changes.
#pragma once

#include "core/base/reader.h"
#include "core/base/translation.h"
#include "core/catalog/catalog.h"
#include "core/catalog/figure.h"

namespace ridgepoint {

struct CostInput {
    std::string id;
    std::string label;
    std::string group;
    std::string help;
    Range valid;
    double usual = 0;
    std::string source; ///< Empty for an assumption.
};

struct HostedOffer {
    std::string provider;
    std::string chip; ///< Empty where the provider does not say.
    std::string model;
    Usd per_million_input;
    Usd per_million_output;
    std::string as_of;
    std::string source;
};

struct Region {
    std::string id;
    std::string label;
    double grams_per_kwh = 0;
    std::string source;
};

struct CostData {
    std::vector<CostInput> inputs;
    std::vector<HostedOffer> hosted;
    std::vector<Region> regions;
    std::string default_region;
    int old_price_months = 0;
    Strings not_offers;
};

Result<CostData> load_cost_data(const DataFiles& files, const Catalog& catalog);

/// The user's own figures for one chip's fleet.
struct Quote {
    std::optional<double> count;
    std::optional<double> purchase_usd; ///< For the whole fleet, with its servers and network.
    std::optional<double> purchase_high_usd;
    std::optional<double> hourly_usd; ///< For one chip, on demand.

    bool operator==(const Quote&) const = default;
};

struct QuoteField {
    std::string_view id;
    Phrase label;
    std::optional<double> Quote::* member;
    Range valid;
    bool whole = false;
};
inline constexpr auto quote_fields = std::to_array<QuoteField>({
    {"count", Phrase("Chips"), &Quote::count, {1, 1e6}, true},
    {"purchase_usd", Phrase("Fleet's price, $"), &Quote::purchase_usd, {0.01, 1e12}},
    {"purchase_high_usd", Phrase("Or up to, $"), &Quote::purchase_high_usd, {0.01, 1e12}},
    {"hourly_usd", Phrase("Rent, $/chip-hour"), &Quote::hourly_usd, {1e-6, 1e6}},
});

enum class Acquire { basis, rent, own, cheapest };
constexpr auto names_of(Acquire /*tag*/) {
    return std::to_array<Named<Acquire>>({{Acquire::basis, "basis", Phrase("Study's prices")},
                                          {Acquire::rent, "rent", Phrase("Renting")},
                                          {Acquire::own, "own", Phrase("Owning")},
                                          {Acquire::cheapest, "cheapest", Phrase("Cheapest way")}});
}

inline constexpr Range exchange_rates{1e-6, 1e6};

struct CostSettings {
    std::map<std::string, double> inputs; ///< Only those that the user has changed.
    std::map<std::string, Quote> quotes;  ///< By chip id.
    Acquire acquire = Acquire::basis;
    std::string present_stack; ///< Empty where there is nothing to migrate.
    std::string region;        ///< Empty for the default.
    std::string currency;      ///< Empty for dollars.
    double per_usd = 1;

    Quote quote_for(const Chip& chip) const;
    /// In the study's currency.
    double converted(Usd amount) const { return amount / unit::usd * (currency.empty() ? 1 : per_usd); }
    std::string symbol() const { return currency.empty() ? "$" : currency; }
    std::string money(Usd amount) const;
    bool operator==(const CostSettings&) const = default;
};

CostSettings read_cost_settings(const Reader& entry, const CostData& data, const Catalog& catalog);
Node to_node(const CostSettings& settings);

/// The value in force.
double input_value(const CostData& data, const CostSettings& settings, std::string_view id);
/// The value with where it came from.
Evidence input_evidence(const CostData& data, const CostSettings& settings, std::string_view id);
const Region& region_of(const CostData& data, const CostSettings& settings);

} // namespace ridgepoint
