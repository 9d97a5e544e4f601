// models.dev: providers' prices for a million tokens of each model.
#include "core/import/prices/feed_rules.h"
#include "core/import/prices/feeds.h"
#include "core/import/prices/usual_prices.h"

#include <set>

namespace ridgepoint {
namespace {

/// Null for one that is not in the library.
const Model* model_called(const ModelLibrary& models, const std::string& id) {
    std::string name = lower(shortened(id, 200)) + "-";
    // Some providers write "2p5" for 2.5.
    for (std::size_t at = 1; at + 1 < name.size(); ++at) {
        name[at] = name[at] == 'p' && is_digit(name[at - 1]) && is_digit(name[at + 1]) ? '.' : name[at];
    }
    for (const std::string& ending : feed_rules().model_endings) {
        name = replaced(name, fmt::format("-{}-", ending), "-");
    }
    name.pop_back();
    return models.match(name);
}

/// Nothing for a price of zero, which is a placeholder or a free trial.
std::optional<Usd> price_in(const Reader& entry) {
    const bool is_priced =
        entry.kind() == Node::Kind::number && entry.number() > 0 && token_prices.contains(entry.number());
    return is_priced ? std::optional(entry.number() * unit::usd) : std::nullopt;
}

Offer read_api(const ModelLibrary& models, const Reader& entry, const std::string& provider, const std::string& date) {
    const Model* model = model_called(models, entry.key());
    return {.provider = provider,
            .pricing = pricing::api,
            .details = HostedApi{.model = model ? model->label : shortened(entry.key(), 200),
                                 .model_key = model ? squashed(model->id) : "",
                                 .input = price_in(entry["cost"]["input"]),
                                 .cached_input = price_in(entry["cost"]["cache_read"]),
                                 .output = price_in(entry["cost"]["output"])},
            .as_of = date,
            .source = std::string(apis_feed),
            .note = shortened(entry.key(), 200)};
}

void read_provider(const ReferenceData& reference, const Reader& models, const std::string& provider,
                   const std::string& date, PriceList& list) {
    const UsualPrices usual(reference);
    std::set<std::string> served;
    std::map<std::string, Offer> deprecated;
    for (const Reader& entry : models.members()) {
        const Offer offer = read_api(reference.estimator.models, entry, provider, date);
        const HostedApi& api = *offer.api();
        if (entry["status"].text_or() == "deprecated") {
            deprecated.emplace(api.model_key, offer);
            list.left_out.add(phrase("as deprecated"), entry.key());
        } else if (!api.input || !api.output) {
            list.left_out.add(phrase("with no price for tokens in and out"), entry.key());
        } else {
            served.insert(api.model_key);
            if (api.model_key.empty() || usual.is_usual(api)) {
                list.prices.apis.push_back(offer);
            } else {
                list.left_out.add(unusual_price(), entry.key());
            }
        }
    }
    // A listing is withdrawn once its provider serves the model under no other name. It keeps its last prices.
    for (auto& [model, offer] : deprecated) {
        const Offer* listed = served.contains(model) ? nullptr : same_api(reference.market, offer);
        if (const HostedApi* last = listed ? listed->api() : nullptr; last != nullptr && last->input && last->output) {
            auto& api = std::get<HostedApi>(offer.details);
            std::tie(api.input, api.cached_input, api.output) = std::tie(last->input, last->cached_input, last->output);
            offer.standing = Standing::withdrawn;
            list.prices.apis.push_back(std::move(offer));
        }
    }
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
        has_models = has_models || !provider["models"].members().empty();
        read_provider(reference, provider["models"], called, terms.as_of, list);
    }
    if (!has_models) {
        root.refuse(phrase("lists no provider's models"));
    }
    return list;
}

} // namespace ridgepoint
