#include "core/market/procurement.h"

namespace ridgepoint {
namespace {

/// Each in its usual spelling.
Strings read_names(const Reader& list, const Strings& known) {
    Strings names;
    for (const Reader& item : list.items()) {
        const std::string* same = first_where(known, [&](const std::string& name) { return name == item.text(); });
        same =
            same ? same
                 : first_where(known, [&](const std::string& name) { return squashed(name) == squashed(item.text()); });
        if (!same) {
            item.refuse(
                say("names {}, which is not known. The candidates are {}", in_quotes(item.text()), listed(known)));
        }
        add_once(names, *same);
    }
    return names;
}

Site read_site(const Reader& entry, const Market& market) {
    entry.allow_keys({"country", "kw", "rack_kw", "racks", "cooling"});
    return {.country = entry["country"].text_or().empty()
                           ? ""
                           : entry["country"].one_of(mapped(market.countries, &Country::id)),
            .kw = entry["kw"].optional_number(limit_values),
            .rack_kw = entry["rack_kw"].optional_number(rack_kilowatts),
            .racks = entry["racks"].optional_number(limit_values),
            .cooling = entry["cooling"].optional_choice<Cooling>()};
}

} // namespace

Way way_of(PriceKind kind) {
    switch (kind) {
    case PriceKind::on_demand:
        return Way::on_demand;
    case PriceKind::spot:
        return Way::spot;
    case PriceKind::reserved_1y:
    case PriceKind::reserved_3y:
        return Way::reserved;
    case PriceKind::capacity_block:
        return Way::capacity_block;
    case PriceKind::purchase:
        break;
    }
    return Way::buy;
}

bool Procurement::rents() const {
    return std::ranges::any_of(ways, [](Way way) { return way != Way::buy && way != Way::api; });
}

Quote Procurement::quote_for(const Chip& chip) const {
    const auto found = quotes.find(chip.id);
    return found == quotes.end() ? Quote{} : found->second;
}

void Procurement::set_quote(const std::string& chip_id, const Quote& quote) {
    if (quote == Quote{}) {
        quotes.erase(chip_id);
    } else {
        quotes[chip_id] = quote;
    }
}

std::set<Way> read_ways(const Reader& list) {
    const std::vector<Way> ways = mapped(list.items(), &Reader::choice<Way>);
    if (ways.empty()) {
        list.refuse(say("must name at least one of {}", listed(all_ids<Way>(), "or")));
    }
    return {ways.begin(), ways.end()};
}

std::vector<Segment> read_segments(const Reader& list) {
    return mapped(list.items(), &Reader::choice<Segment>);
}

std::map<std::string, Quote> read_quotes(const Reader& entry, const Catalog& catalog) {
    std::map<std::string, Quote> quotes;
    for (const Reader& quote : entry.members()) {
        if (!catalog.chip(quote.key())) {
            quote.refuse(phrase("is not a chip's id"));
        }
        quote.allow_keys(mapped(quote_fields, [](const QuoteField& field) { return std::string(field.id); }));
        for (const QuoteField& field : quote_fields) {
            if (quote[field.id].present()) {
                quotes[quote.key()].*field.member = quote[field.id].number(field.valid, field.whole);
            }
        }
    }
    return quotes;
}

Procurement read_procurement(const Reader& entry, const Catalog& catalog, const Market& market) {
    entry.allow_keys({"years", "ways", "providers", "areas", "systems", "marketplaces", "segments",
                      "upfront_budget_usd", "yearly_budget_usd", "site", "quotes"});
    const Procurement usual;
    // A hosted API may be named by itself or by its cloud.
    Strings providers = market.providers();
    for (const auto& [api, cloud] : market.api_clouds) {
        providers.push_back(api);
    }
    return {.years = entry["years"].not_null().number_or(usual.years, study_years),
            .ways = entry["ways"].present() ? read_ways(entry["ways"]) : usual.ways,
            .providers = read_names(entry["providers"], providers),
            .areas = read_names(entry["areas"], market.areas()),
            .systems = read_names(entry["systems"], market.system_ids()),
            .marketplaces = entry["marketplaces"].flag_or(),
            .segments = read_segments(entry["segments"]),
            .upfront_budget_usd = entry["upfront_budget_usd"].optional_number(limit_values),
            .yearly_budget_usd = entry["yearly_budget_usd"].optional_number(limit_values),
            .site = read_site(entry["site"], market),
            .quotes = read_quotes(entry["quotes"], catalog)};
}

Node to_node(const Procurement& procurement) {
    Node quotes = Node::object();
    for (const auto& [id, quote] : procurement.quotes) {
        Node entry = Node::object();
        for (const QuoteField& field : quote_fields) {
            entry.add(std::string(field.id), quote.*field.member);
        }
        quotes.add(id, entry);
    }
    const Site& site = procurement.site;
    return Node::object({{"years", procurement.years},
                         {"ways", mapped(procurement.ways, id_of<Way>)},
                         {"providers", procurement.providers},
                         {"areas", procurement.areas},
                         {"systems", procurement.systems},
                         {"marketplaces", procurement.marketplaces},
                         {"segments", mapped(procurement.segments, id_of<Segment>)},
                         {"upfront_budget_usd", procurement.upfront_budget_usd},
                         {"yearly_budget_usd", procurement.yearly_budget_usd},
                         {"site", Node::object({{"country", site.country},
                                                {"kw", site.kw},
                                                {"rack_kw", site.rack_kw},
                                                {"racks", site.racks},
                                                {"cooling", site.cooling ? Node(id_of(*site.cooling)) : Node()}})},
                         {"quotes", quotes}});
}

} // namespace ridgepoint
