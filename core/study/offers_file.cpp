#include "core/study/offers_file.h"

#include "core/io/dates.h"

namespace ridgepoint {
namespace {

void read_system(const Reader& entry, System& system) {
    if (const auto high = entry["usd_high"].optional_number({*system.price / unit::usd, offer_prices.high})) {
        system.highest_price = without_noise(*high) * unit::usd;
    }
    system.host_included = entry["host_included"].flag_or(true);
    if (const auto power = entry["power_kw"].optional_number(system_kilowatts)) {
        system.power = without_noise(*power) * unit::kilowatt;
        system.power_source = own_source;
    }
    system.cooling = entry["cooling"].optional_choice<Cooling>();
}

HostedApi read_own_api(const Reader& entry) {
    const auto dollars = [&](const char* key) { return without_noise(entry[key].number(token_prices)) * unit::usd; };
    HostedApi api = chat_api(entry["model"].text_up_to(longest_own_text), dollars("usd_input"), dollars("usd_output"));
    if (api.model_key.empty()) {
        entry["model"].refuse(phrase("is missing"));
    }
    api.cached_input = entry["usd_cached_input"].present() ? std::optional(dollars("usd_cached_input")) : std::nullopt;
    if (entry["tokens_per_s"].present() || entry["ttft_ms"].present()) {
        const std::optional<double> first = entry["ttft_ms"].optional_number(api_waits_ms);
        api.speed =
            ApiSpeed{.tokens = entry["tokens_per_s"].number(api_speeds) * unit::per_second,
                     .first_token = first ? std::optional(without_noise(*first) * unit::millisecond) : std::nullopt,
                     .source = std::string(own_source)};
    }
    return api;
}

Node own_offer_node(const Offer& offer) {
    Node node = Node::object();
    const auto add = [&](const char* key, Node value) {
        if (value.kind() != Node::Kind::null) {
            node.add(key, std::move(value));
        }
    };
    const auto in = [](const auto& amount, auto one) { return amount ? Node(without_noise(*amount / one)) : Node(); };
    add("name", text_or_null(offer.name));
    add("way", id_of(offer.way()));
    add("chip", text_or_null(offer.chip));
    add("chips", offer.chips);
    if (const System* system = offer.system()) {
        add("usd", offer.unit_usd());
        add("usd_high", in(system->highest_price, unit::usd));
        add("host_included", system->host_included ? Node() : Node(false));
        add("power_kw", in(system->power, unit::kilowatt));
        add("cooling", system->cooling ? Node(id_of(*system->cooling)) : Node());
    } else if (const HostedApi* api = offer.api()) {
        add("model", api->model);
        add("usd_input", in(api->input, unit::usd));
        add("usd_cached_input", in(api->cached_input, unit::usd));
        add("usd_output", in(api->output, unit::usd));
        add("tokens_per_s", api->speed ? Node(api->speed->tokens / unit::per_second) : Node());
        add("ttft_ms", api->speed ? in(api->speed->first_token, unit::millisecond) : Node());
    } else {
        add("usd_per_hour", offer.unit_usd());
        add("term_months", offer.way() == Way::reserved ? Node(offer.pricing.term_months) : Node());
    }
    add("max_units", offer.max_units);
    add("replaces_catalog", offer.replaces_catalog ? Node(true) : Node());
    add("provider", text_or_null(offer.provider));
    add("region", text_or_null(offer.region));
    add("area", text_or_null(offer.area));
    add("as_of", text_or_null(offer.as_of));
    add("note", text_or_null(offer.note));
    return node;
}

} // namespace

Strings offer_keys(Way way) {
    Strings keys{"name", "way", "chip", "max_units", "provider", "region", "area", "as_of", "note"};
    if (way == Way::api) {
        append(keys, {"model", "usd_input", "usd_cached_input", "usd_output", "tokens_per_s", "ttft_ms"});
    } else if (way == Way::buy) {
        append(keys, {"chips", "replaces_catalog", "usd", "usd_high", "host_included", "power_kw", "cooling"});
    } else {
        append(keys, {"chips", "replaces_catalog", "usd_per_hour"});
    }
    if (way == Way::reserved) {
        keys.emplace_back("term_months");
    }
    return keys;
}

Offer read_offer(const Reader& entry, const Catalog& catalog) {
    const Way way = entry["way"].choice<Way>();
    entry.allow_keys(offer_keys(way));
    const Pricing pricing{way, way == Way::reserved ? entry["term_months"].integer(term_lengths) : 0};
    Offer offer{.pricing = pricing, .source = std::string(own_source)};
    if (way == Way::api) {
        offer.chip = entry["chip"].present() ? chip_id_in(entry["chip"], catalog) : "";
        offer.details = read_own_api(entry);
    } else {
        offer = own_offer(chip_id_in(entry["chip"], catalog), pricing,
                          entry["chips"].present() ? std::optional(entry["chips"].integer(offer_sizes)) : std::nullopt,
                          entry[way == Way::buy ? "usd" : "usd_per_hour"].number(offer_prices));
    }
    if (auto* system = std::get_if<System>(&offer.details)) {
        read_system(entry, *system);
    }
    offer.provider = entry["provider"].text_up_to(longest_own_text);
    offer.name = entry["name"].text_up_to(longest_own_text);
    offer.max_units = entry["max_units"].optional_number(offer_supplies, way != Way::api);
    offer.region = entry["region"].text_up_to(longest_own_text);
    offer.area = entry["area"].text_up_to(longest_own_text);
    offer.replaces_catalog = entry["replaces_catalog"].flag_or();
    offer.as_of = entry["as_of"].text_up_to(longest_own_text);
    offer.note = entry["note"].text_up_to(longest_own_text);
    return offer;
}

std::vector<Offer> read_offers(const Reader& list, const Catalog& catalog) {
    if (list.size() > most_own_offers) {
        list.refuse(say("holds more than the limit of {}", counted(most_own_offers, "offer")));
    }
    return mapped(list.items(), [&](const Reader& entry) { return read_offer(entry, catalog); });
}

Node to_node(const std::vector<Offer>& offers) {
    return mapped(offers, own_offer_node);
}

} // namespace ridgepoint
