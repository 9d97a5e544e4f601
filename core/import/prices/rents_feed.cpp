// gpurentalprices.com: each provider's lowest price for one GPU of each kind.
#include "core/import/chip_names.h"
#include "core/import/prices/chip_forms.h"
#include "core/import/prices/feed_rules.h"
#include "core/io/dates.h"

namespace ridgepoint {
namespace {

std::string date_in(const Reader& stated) {
    const std::optional<std::string> date = full_date(stated.text());
    if (!date) {
        stated.refuse(phrase("must be a date such as 2026-11-27"));
    }
    if (is_future(*date)) {
        stated.refuse(say("is {}, which is in the future. Check the file, and this computer's clock", *date));
    }
    return std::min(*date, today());
}

} // namespace

PriceList read_rents_feed(const ReferenceData& reference, std::string_view text, const std::string& name) {
    const Reader root(required(parse_json(text, name)), name);
    if (root["offers"].size() == 0 || root["offers"].size() > most_updated_prices) {
        root["offers"].refuse(say("must list from 1 to {}", counted(most_updated_prices, "price")));
    }
    const FeedRules& rules = feed_rules();
    const Strings providers = reference.market.providers();
    const std::string date = root["date"].present() ? date_in(root["date"]) : "";
    PriceList list;
    std::vector<OpenOffer> rows;
    for (const Reader& entry : root["offers"].items()) {
        const std::string provider = shortened(entry["provider"].text(), 100);
        const std::string gpu = shortened(entry["gpu"].text(), 100);
        const auto kind = rules.kinds.find(squashed(entry["kind"].text()));
        if (contains(rules.hyperscalers, lower(provider))) {
            list.left_out.add(phrase("of a hyperscaler, whose own list is used"), provider);
        } else if (kind == rules.kinds.end()) {
            list.left_out.add(phrase("neither on demand nor spot"), entry["kind"].text());
        } else if (!entry["usd_hr"].present()) {
            list.left_out.add(phrase("with no price"), fmt::format("{} {}", provider, gpu));
        } else {
            rows.push_back(
                {chips_called(reference.catalog, gpu, entry["vram_gb"].optional_number({0, 1e5})),
                 gpu,
                 {.provider = provider_called(provider, providers, rules.providers),
                  .pricing = kind->second,
                  .chips = entry["min_gpus"].present() ? std::optional(entry["min_gpus"].integer(offer_sizes))
                                                       : std::nullopt,
                  .details = Rental{entry["usd_hr"].number() * unit::usd_per_hour},
                  .standing = contains(rules.out_of_stock, squashed(entry["availability"].text_or()))
                                  ? Standing::out_of_stock
                                  : Standing::listed,
                  // A provider whose page could not be read keeps its last price, with that day.
                  .as_of = entry["fetched_at"].present() || date.empty() ? date_in(entry["fetched_at"]) : date,
                  .source = std::string(rents_feed)}});
        }
    }
    add_settled(reference, rows, list);
    return list;
}

} // namespace ridgepoint
