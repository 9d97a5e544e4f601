#include "core/study/prices_file.h"

#include "core/io/dates.h"
#include "core/io/files.h"
#include "core/study/file_format.h"

namespace ridgepoint {
namespace {

constexpr FileFormat prices_format{"ridgepoint-prices", "file of prices", 1};

std::string read_date(const Reader& entry) {
    if (full_date(entry.text()) != entry.text()) {
        entry.refuse(phrase("must be a date such as 2026-11-27"));
    }
    return entry.text();
}

std::string read_source(const Reader& entry, const Catalog& shipped) {
    if (shipped.source(entry.text()) == nullptr) {
        entry.refuse(say("names {}, which is not a known feed", in_quotes(entry.text())));
    }
    return entry.text();
}

ChipOffer read_offer(const Reader& entry, const Catalog& shipped) {
    entry.allow_keys({"chip", "provider", "offer", "kind", "chips", "usd_per_chip_second", "region", "area", "standing",
                      "as_of", "source", "note"});
    if (shipped.chip(entry["chip"].text()) == nullptr) {
        entry["chip"].refuse(phrase("is not a chip's id"));
    }
    const auto kind = entry["kind"].choice<PriceKind>();
    if (kind == PriceKind::purchase) {
        entry["kind"].refuse(phrase("must be a kind of rent"));
    }
    // By the second, as it is held, so that saving changes no digit.
    const Range rents = price_range(kind).scaled(unit::second / unit::hour);
    return {entry["chip"].text(),
            {.provider = entry["provider"].text(),
             .name = entry["offer"].text_or(),
             .kind = kind,
             .chips = entry["chips"].present() ? std::optional(entry["chips"].integer(offer_sizes)) : std::nullopt,
             .per_chip = entry["usd_per_chip_second"].number(rents) * unit::usd / unit::second,
             .region = entry["region"].text_or(),
             .area = entry["area"].text_or(),
             .standing = entry["standing"].choice_or(Standing::listed),
             .as_of = read_date(entry["as_of"]),
             .source = read_source(entry["source"], shipped),
             .note = entry["note"].text_or()}};
}

HostedApi read_api(const Reader& entry, const Catalog& shipped) {
    entry.allow_keys({"provider", "model", "model_key", "usd_input", "usd_cached_input", "usd_output", "standing",
                      "as_of", "source", "note"});
    const std::optional<double> cached = entry["usd_cached_input"].optional_number(token_prices);
    return {.provider = entry["provider"].text(),
            .model = entry["model"].text(),
            .model_key = entry["model_key"].text(),
            .task = "chat",
            .unit = "million_tokens",
            .input = entry["usd_input"].number(token_prices) * unit::usd,
            .cached_input = cached ? std::optional(*cached * unit::usd) : std::nullopt,
            .output = entry["usd_output"].number(token_prices) * unit::usd,
            .standing = entry["standing"].choice_or(Standing::listed),
            .as_of = read_date(entry["as_of"]),
            .source = read_source(entry["source"], shipped),
            .note = entry["note"].text_or()};
}

Node offer_node(const ChipOffer& each) {
    const Offer& offer = each.offer;
    return Node::object({{"chip", each.chip},
                         {"provider", offer.provider},
                         {"offer", offer.name},
                         {"kind", id_of(offer.kind)},
                         {"chips", offer.chips},
                         {"usd_per_chip_second", offer.per_chip * unit::second / unit::usd},
                         {"region", offer.region},
                         {"area", offer.area},
                         {"standing", id_of(offer.standing)},
                         {"as_of", offer.as_of},
                         {"source", offer.source},
                         {"note", offer.note}});
}

Node api_node(const HostedApi& api) {
    return Node::object({{"provider", api.provider},
                         {"model", api.model},
                         {"model_key", api.model_key},
                         {"usd_input", *api.input / unit::usd},
                         {"usd_cached_input", api.cached_input ? Node(*api.cached_input / unit::usd) : Node()},
                         {"usd_output", *api.output / unit::usd},
                         {"standing", id_of(api.standing)},
                         {"as_of", api.as_of},
                         {"source", api.source},
                         {"note", api.note}});
}

} // namespace

PriceUpdates read_price_updates(const Reader& entry, const Catalog& shipped) {
    entry.allow_keys({"offers", "apis"});
    if (entry["offers"].size() + entry["apis"].size() > most_updated_prices) {
        entry.refuse(say("holds more than the limit of {}", counted(most_updated_prices, "price")));
    }
    return {mapped(entry["offers"].items(), [&](const Reader& item) { return read_offer(item, shipped); }),
            mapped(entry["apis"].items(), [&](const Reader& item) { return read_api(item, shipped); })};
}

Node to_node(const PriceUpdates& updates) {
    return Node::object({{"offers", mapped(updates.offers, offer_node)}, {"apis", mapped(updates.apis, api_node)}});
}

Result<PriceUpdates> open_price_updates(const Catalog& shipped, const std::string& path) {
    return guarded([&] {
        if (!file_exists(path)) {
            return PriceUpdates{};
        }
        const Reader root = prices_format.read(required(read_text_file(path)), path);
        root.allow_keys({"format", "version", "prices"});
        return read_price_updates(root["prices"], shipped);
    });
}

Result<> save_price_updates(const PriceUpdates& updates, const std::string& path) {
    if (updates.size() > most_updated_prices) {
        return fail("Together with those already kept, that would pass the limit of {}",
                    counted(most_updated_prices, "price"));
    }
    Node root = prices_format.start();
    root.add("prices", to_node(updates));
    return write_if_readable(path, to_json(root));
}

} // namespace ridgepoint
