// What can be had: systems to buy, instances to rent and hosted APIs, each at a dated price.
#pragma once

#include "core/base/quantity.h"
#include "core/catalog/own_chips.h"

namespace ridgepoint {

/// Whether a listing can be taken up as it stands.
enum class Standing { listed, marketplace, estimate, out_of_stock, host_extra, withdrawn, other_configuration };

constexpr auto names_of(Standing /*tag*/) {
    using enum Standing;
    return std::to_array<Named<Standing>>(
        {{listed, "listed", Phrase("Listed")},
         {marketplace, "marketplace", Phrase("Marketplace")},
         {estimate, "estimate", Phrase("Analyst's estimate")},
         {out_of_stock, "out_of_stock", Phrase("Out of stock")},
         {host_extra, "host_extra", Phrase("Host billed apart")},
         {withdrawn, "withdrawn", Phrase("No longer sold")},
         {other_configuration, "other_configuration", Phrase("Not the catalog's configuration")}});
}

enum class PriceBasis {
    listed,
    estimated, ///< Its source calls it an estimate.
    assumed,   ///< Built up from the price of the chip alone.
    quoted     ///< The user's own.
};

/// A module, workstation, server or rack.
struct System {
    std::string id; ///< Empty for one that is assumed or quoted.
    std::string name;
    int chips = 1;
    std::optional<int> linked; ///< How many of them its direct links join.
    std::optional<int> rack_units;
    int enclosures = 1; ///< The servers or racks over which its power is spread.
    std::optional<Watts> power;
    std::string power_source; ///< Empty where the power is assumed.
    bool power_estimated = false;
    std::optional<Cooling> cooling;
    std::optional<Usd> price;
    PriceBasis basis = PriceBasis::listed;
    Standing standing = Standing::listed;
    std::string as_of;
    std::string source;
    std::string note;
};

/// A provider's instance in a region, on a term.
struct Offer {
    std::string provider;
    std::string name;
    PriceKind kind = PriceKind::on_demand;
    std::optional<int> chips; ///< Nothing where the provider gives a price a chip, and no size.
    UsdPerSecond per_chip;
    std::string region;
    std::string area; ///< Empty where unknown.
    Standing standing = Standing::listed;
    bool any_size = false; ///< A quote of the user's that holds for instances of every size.
    std::string as_of;
    std::string source; ///< Empty for the study's quote.
    std::string note;

    bool is_own() const { return source.empty() || is_own_source(source); }
    /// Zero unless it is a reservation.
    int term_years() const {
        if (kind == PriceKind::reserved_3y) {
            return 3;
        }
        return kind == PriceKind::reserved_1y ? 1 : 0;
    }
    bool operator==(const Offer&) const = default;
};

/// One user's speed, as published.
struct ApiSpeed {
    PerSecond tokens;
    std::optional<Seconds> first_token;
    bool independent = false;
    std::string as_of;
    std::string source;

    bool operator==(const ApiSpeed&) const = default;
};

struct HostedApi {
    std::string provider;
    std::string model;
    std::string model_key; ///< Its letters and digits, which it shares with the model's id.
    std::string chip;      ///< Empty where the provider does not say.
    std::string task;
    std::string unit; ///< What the prices are for: "million_tokens", "image".
    std::optional<Usd> input;
    std::optional<Usd> cached_input;
    std::optional<Usd> output;
    std::optional<ApiSpeed> speed;
    Standing standing = Standing::listed;
    std::string as_of;
    std::string source;
    std::string note;

    bool chats() const { return task == "chat"; }
    bool operator==(const HostedApi&) const = default;
};

/// The user's price for one chip, which takes the place of the systems' prices.
struct ChipPrice {
    Usd each;
    bool with_server = false;
    std::string as_of;
};

/// All that is on offer with one chip in it. Options and clones of the chip share the entries.
struct Listings {
    std::vector<std::shared_ptr<const System>> systems;
    std::vector<std::shared_ptr<const Offer>> offers;
    std::optional<ChipPrice> own_price;
    bool only_own_systems = false; ///< The user's prices for systems replace the chip's list price too.
};

} // namespace ridgepoint
