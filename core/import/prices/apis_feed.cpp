// models.dev: providers' prices for a million tokens of each model.
#include "core/import/prices/feed_rules.h"
#include "core/import/prices/feeds.h"

namespace ridgepoint {
namespace {

/// Null for one that is not in the library.
const Model* model_called(const ModelLibrary& models, const std::string& id) {
    std::string name = lower(shortened(id, 200)) + "-";
    // Some providers write "2p5" for 2.5.
    const auto is_digit = [&name](std::size_t at) { return name[at] >= '0' && name[at] <= '9'; };
    for (std::size_t at = 1; at + 1 < name.size(); ++at) {
        name[at] = name[at] == 'p' && is_digit(at - 1) && is_digit(at + 1) ? '.' : name[at];
    }
    for (const std::string& ending : feed_rules().model_endings) {
        name = replaced(name, fmt::format("-{}-", ending), "-");
    }
    name.pop_back();
    return models.match(name);
}

HostedApi read_api(const ModelLibrary& models, const Reader& entry) {
    const Model* model = model_called(models, entry.key());
    const std::optional<double> cached = entry["cost"]["cache_read"].optional_number(token_prices);
    return {.model = model ? model->label : shortened(entry.key(), 200),
            .model_key = model ? squashed(model->id) : "",
            .task = "chat",
            .unit = "million_tokens",
            .input = entry["cost"]["input"].number(token_prices) * unit::usd,
            .cached_input = cached > 0.0 ? std::optional(*cached * unit::usd) : std::nullopt,
            .output = entry["cost"]["output"].number(token_prices) * unit::usd,
            .source = std::string(apis_feed),
            .note = shortened(entry.key(), 200)};
}

/// Null for one that is read.
const char* reason_to_leave(const Reader& entry) {
    const auto is_priced = [&](const char* key) {
        return entry["cost"][key].kind() == Node::Kind::number && entry["cost"][key].number() > 0 &&
               token_prices.contains(entry["cost"][key].number());
    };
    if (entry["status"].text_or() == "deprecated") {
        return phrase("as deprecated");
    }
    return is_priced("input") && is_priced("output") ? nullptr : phrase("with no price for tokens in and out");
}

} // namespace

PriceList read_apis_feed(const ReferenceData& reference, std::string_view text, const std::string& name,
                         const FeedTerms& terms) {
    const Reader root(required(parse_json(text, name)), name);
    const Strings providers = mapped(reference.market.apis, [](const auto& api) { return api->provider; });
    PriceList list;
    bool has_models = false;
    for (const Reader& provider : root.members()) {
        const std::string called =
            provider_called(shortened(provider.key(), 100), providers, feed_rules().api_providers);
        for (const Reader& entry : provider["models"].members()) {
            has_models = true;
            if (const char* reason = reason_to_leave(entry)) {
                list.left_out.add(reason, entry.key());
                continue;
            }
            HostedApi& api = list.prices.apis.emplace_back(read_api(reference.estimator.models, entry));
            api.provider = called;
            api.as_of = terms.as_of;
        }
    }
    if (!has_models) {
        root.refuse(phrase("lists no provider's models"));
    }
    return list;
}

} // namespace ridgepoint
