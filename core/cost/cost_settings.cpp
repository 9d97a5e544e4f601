#include "core/cost/cost_settings.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

CostInput read_input(const Reader& entry, const Catalog& catalog) {
    const std::vector<Reader> ends = entry["range"].items();
    if (ends.size() != 2) {
        entry["range"].refuse(phrase("must be two numbers"));
    }
    CostInput input{entry["id"].text(),
                    entry["label"].text(),
                    entry["group"].text(),
                    entry["help"].text(),
                    {ends[0].number(), ends[1].number()}};
    if (entry["facility"].present()) {
        const FacilityFigure& figure = catalog.facility_figure(entry["facility"].text());
        input.usual = figure.value;
        input.source = figure.source;
    } else {
        input.usual = entry["assumption"].number(input.valid);
    }
    return input;
}

const CostInput& input_of(const CostData& data, std::string_view id) {
    const CostInput* input = with_id(data.inputs, id);
    if (!input) {
        reject("data/costs.toml has no input {}", id);
    }
    return *input;
}

} // namespace

Result<CostData> load_cost_data(const DataFiles& files, const Catalog& catalog) {
    return guarded([&] {
        const Reader root = Reader::toml(files.at("costs.toml"));
        CostData data{
            .inputs = mapped(root["input"].items(), [&](const Reader& entry) { return read_input(entry, catalog); }),
            .old_price_months = root["old_price_months"].integer({1, 120}),
            .not_offers = root["not_offers"].texts()};
        for (const Record& row : read_records(files.at("hosted-token-prices.csv"), "provider")) {
            constexpr Range prices{1e-4, 1e4};
            data.hosted.push_back({row.required_text("provider"), row.text("chip_id_if_known"),
                                   row.required_text("model"), row.number("usd_per_m_input", prices) * unit::usd,
                                   row.number("usd_per_m_output", prices) * unit::usd, row.required_text("as_of"),
                                   source_of(row, catalog)});
        }
        constexpr std::string_view prefix = "grid_carbon_";
        for (const FacilityFigure& figure : catalog.facility) {
            if (figure.id.starts_with(prefix)) {
                const std::string id = figure.id.substr(prefix.size());
                data.regions.push_back(
                    {id, joined(mapped(split(id, '_'), capitalised), " "), figure.value, figure.source});
            }
        }
        data.default_region = root["default_region"].one_of(mapped(data.regions, &Region::id));
        return data;
    });
}

Quote CostSettings::quote_for(const Chip& chip) const {
    const auto found = quotes.find(chip.id);
    return found == quotes.end() ? Quote{} : found->second;
}

std::string CostSettings::money(Usd amount) const {
    const std::string dollars = format_usd(converted(amount));
    return currency.empty() ? dollars : replaced(dollars, "$", currency + " ");
}

CostSettings read_cost_settings(const Reader& entry, const CostData& data, const Catalog& catalog) {
    entry.allow_keys({"inputs", "quotes", "acquire", "present_stack", "region", "currency", "per_usd"});
    const auto optional_id = [&](const char* key, const Strings& allowed) {
        return entry[key].text_or().empty() ? "" : entry[key].one_of(allowed);
    };
    CostSettings settings{.acquire = entry["acquire"].choice_or(Acquire::basis),
                          .present_stack = optional_id("present_stack", mapped(catalog.stacks, &Stack::id)),
                          .region = optional_id("region", mapped(data.regions, &Region::id)),
                          .currency = entry["currency"].text_or(),
                          .per_usd = entry["per_usd"].number_or(1, exchange_rates)};
    entry["inputs"].allow_keys(mapped(data.inputs, &CostInput::id));
    for (const Reader& input : entry["inputs"].members()) {
        settings.inputs[input.key()] = input.number(input_of(data, input.key()).valid);
    }
    for (const Reader& quote : entry["quotes"].members()) {
        if (!catalog.chip(quote.key())) {
            quote.refuse(phrase("is not a chip's id"));
        }
        quote.allow_keys(mapped(quote_fields, [](const QuoteField& field) { return std::string(field.id); }));
        for (const QuoteField& field : quote_fields) {
            if (quote[field.id].present()) {
                settings.quotes[quote.key()].*field.member = quote[field.id].number(field.valid, field.whole);
            }
        }
    }
    return settings;
}

Node to_node(const CostSettings& settings) {
    Node inputs = Node::object();
    for (const auto& [id, value] : settings.inputs) {
        inputs.add(id, value);
    }
    Node quotes = Node::object();
    for (const auto& [id, quote] : settings.quotes) {
        Node entry = Node::object();
        for (const QuoteField& field : quote_fields) {
            entry.add(std::string(field.id), quote.*field.member);
        }
        quotes.add(id, entry);
    }
    return Node::object({{"acquire", id_of(settings.acquire)},
                         {"present_stack", settings.present_stack},
                         {"region", settings.region},
                         {"currency", settings.currency},
                         {"per_usd", settings.per_usd},
                         {"inputs", inputs},
                         {"quotes", quotes}});
}

double input_value(const CostData& data, const CostSettings& settings, std::string_view id) {
    const auto own = settings.inputs.find(std::string(id));
    return own == settings.inputs.end() ? input_of(data, id).usual : own->second;
}

Evidence input_evidence(const CostData& data, const CostSettings& settings, std::string_view id) {
    const CostInput& input = input_of(data, id);
    const bool own = settings.inputs.contains(input.id);
    const char* otherwise = input.source.empty() ? phrase("an assumption") : "";
    return {input.label, format_exact(input_value(data, settings, id)), own ? "" : input.source,
            own ? phrase("your own") : otherwise};
}

const Region& region_of(const CostData& data, const CostSettings& settings) {
    return *with_id(data.regions, settings.region.empty() ? data.default_region : settings.region);
}

} // namespace ridgepoint
