// The one place for what the user allows: ways of paying, providers, budgets, their site and their quotes.
#pragma once

#include "core/io/reader.h"
#include "core/market/market.h"

#include <numeric>
#include <set>

namespace ridgepoint {

enum class Way { buy, reserved, on_demand, capacity_block, api, spot };

constexpr auto names_of(Way /*tag*/) {
    using enum Way;
    return std::to_array<Named<Way>>({{buy, "buy", Phrase("Buy")},
                                      {reserved, "reserved", Phrase("Reserve")},
                                      {on_demand, "on_demand", Phrase("On demand")},
                                      {capacity_block, "capacity_block", Phrase("Prepaid block")},
                                      {api, "api", Phrase("Hosted API")},
                                      {spot, "spot", Phrase("Spot")}});
}

Way way_of(PriceKind kind);

/// The user's own figures for one chip's fleet.
struct Quote {
    std::optional<double> count;
    std::optional<double> purchase_usd; ///< For the whole fleet, with its servers and network.
    std::optional<double> purchase_high_usd;
    std::optional<double> hourly_usd; ///< For one chip, on demand.

    /// From the price to its high end. It must have a price.
    Range purchase_range() const {
        return Range::exactly(*purchase_usd).including(purchase_high_usd.value_or(*purchase_usd));
    }
    Usd purchase() const { return std::midpoint(purchase_range().low, purchase_range().high) * unit::usd; }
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

/// Where purchases stand. Its limits bind nothing else.
struct Site {
    std::string country;      ///< Empty for the market's default.
    std::optional<double> kw; ///< At the facility's meter, so with cooling.
    std::optional<double> rack_kw;
    std::optional<double> racks;
    std::optional<Cooling>
        cooling; ///< The most that it offers: a site with liquid cooling takes air-cooled systems too.

    bool operator==(const Site&) const = default;
};

inline constexpr Range study_years{1, 5};
inline constexpr Range limit_values{0, 1e15};
inline constexpr Range rack_kilowatts{1, 1000};

/// An empty list allows everything.
struct Procurement {
    double years = 3;
    std::set<Way> ways{Way::buy, Way::reserved, Way::on_demand, Way::capacity_block, Way::api}; ///< Never empty.
    Strings providers;
    Strings areas;
    Strings systems;
    bool marketplaces = false;
    std::vector<Segment> segments;
    std::optional<double> upfront_budget_usd;
    std::optional<double> yearly_budget_usd;
    Site site;
    std::map<std::string, Quote> quotes; ///< By chip id.

    bool allows(Way way) const { return ways.contains(way); }
    bool allows(Segment segment) const { return segments.empty() || contains(segments, segment); }
    /// Whether chips may be rented in some way.
    bool rents() const;
    Quote quote_for(const Chip& chip) const;
    /// An empty quote is removed.
    void set_quote(const std::string& chip_id, const Quote& quote);

    bool operator==(const Procurement&) const = default;
};

/// These read inside `guarded`. An unknown name is refused with the candidates.
Procurement read_procurement(const Reader& entry, const Catalog& catalog, const Market& market);
std::set<Way> read_ways(const Reader& list);
std::vector<Segment> read_segments(const Reader& list);
std::map<std::string, Quote> read_quotes(const Reader& entry, const Catalog& catalog);

Node to_node(const Procurement& procurement);

} // namespace ridgepoint
