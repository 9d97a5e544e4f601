#include "core/report/cli/import_output.h"

#include "core/base/numbers.h"
#include "core/market/price_citations.h"
#include "core/report/spec/table_text.h"

namespace ridgepoint {
namespace {

/// One price of any kind.
struct Listed {
    std::string provider;
    std::string offer;
    std::string chip;
    std::optional<int> chips; ///< Nothing where the size is not stated, and the price is for one.
    std::string region;
    std::string kind;
    std::optional<double> usd_per_hour;
    std::optional<double> purchase_usd;
    const HostedApi* api = nullptr;
    std::string as_of;
    Standing standing = Standing::listed;
};

/// Twelve digits drop the binary noise of multiplying a chip's price back up.
double whole(double each, std::optional<int> chips) {
    return required(parse_number(fmt::format("{:.12g}", each * chips.value_or(1))));
}

Node record_of(const Listed& each) {
    const auto tokens = [&](std::optional<Usd> HostedApi::* price) {
        return each.api != nullptr && each.standing != Standing::withdrawn && each.api->*price
                   ? Node(*(each.api->*price) / unit::usd)
                   : Node();
    };
    return Node::object({{"provider", each.provider},
                         {"offer", text_or_null(each.offer)},
                         {"chip", text_or_null(each.chip)},
                         {"chips", each.api ? Node() : Node(each.chips.value_or(1))},
                         {"size_stated", each.chips.has_value()},
                         {"region", text_or_null(each.region)},
                         {"kind", each.kind},
                         {"usd_per_hour", each.usd_per_hour},
                         {"purchase_usd", each.purchase_usd},
                         {"model", each.api ? Node(each.api->model) : Node()},
                         {"usd_input", tokens(&HostedApi::input)},
                         {"usd_cached_input", tokens(&HostedApi::cached_input)},
                         {"usd_output", tokens(&HostedApi::output)},
                         {"as_of", text_or_null(each.as_of)},
                         {"standing", id_of(each.standing)}});
}

Row row_of(const Listed& each) {
    const std::string chips = each.chips ? fmt::format("{} × {}", *each.chips, each.chip) : each.chip;
    std::string price = each.purchase_usd ? format_usd(*each.purchase_usd) : "";
    price = each.usd_per_hour ? say("{} an hour", format_usd(*each.usd_per_hour)) : price;
    if (each.api) {
        price = each.standing == Standing::withdrawn ? "" : format_prices(*each.api);
    }
    return {.label = each.provider,
            .cells = {{each.offer},
                      {each.api ? each.api->model : chips},
                      {each.region},
                      {each.standing == Standing::listed ? each.kind
                                                         : fmt::format("{}, {}", each.kind, id_of(each.standing))},
                      {price}}};
}

std::string listed_output(const std::vector<Listed>& all, Format format) {
    if (format != Format::text) {
        return records_output(mapped(all, record_of), format);
    }
    return to_plain_text({.corner = phrase("Provider"),
                          .columns = {word_column(phrase("Offer")),
                                      word_column(phrase("Of")),
                                      word_column(phrase("Region")),
                                      word_column(phrase("Terms")),
                                      {phrase("Price")}},
                          .rows = mapped(all, row_of)});
}

} // namespace

std::string prices_output(const PriceUpdates& prices, Format format) {
    std::vector<Listed> all = mapped(prices.offers, [](const ChipOffer& each) {
        const Offer& offer = each.offer;
        return Listed{offer.provider,
                      offer.name,
                      each.chip,
                      offer.chips,
                      offer.region,
                      id_of(offer.kind),
                      whole(offer.per_chip / unit::usd_per_hour, offer.chips),
                      {},
                      nullptr,
                      offer.as_of,
                      offer.standing};
    });
    for (const HostedApi& api : prices.apis) {
        all.push_back({.provider = api.provider,
                       .offer = api.note,
                       .kind = "api",
                       .api = &api,
                       .as_of = api.as_of,
                       .standing = api.standing});
    }
    return listed_output(all, format);
}

std::string quotes_output(const UserData& data, Format format) {
    std::vector<Listed> all;
    for (const OwnChip& chip : data.chips) {
        for (const OwnPrice& price : chip.offers) {
            const std::optional<int> chips =
                price.beside || price.chips > 1 ? std::optional(price.chips) : std::nullopt;
            const std::optional<double> usd = whole(price.usd, chips);
            const bool bought = price.kind == PriceKind::purchase;
            all.push_back({price.provider, price.description, chip.id, chips, price.region, id_of(price.kind),
                           bought ? std::nullopt : usd, bought ? usd : std::nullopt, nullptr, price.as_of});
        }
    }
    return listed_output(all, format);
}

std::string traffic_output(const LoggedTraffic& traffic, Format format) {
    const RequestLog& log = *traffic.log;
    return format == Format::text
               ? to_plain_text(traffic_table(traffic))
               : one_record(Node::object({{"requests", log.times.size()},
                                          {"duration_s", traffic.duration / unit::second},
                                          {"mean_requests_per_s", traffic.mean / unit::per_second},
                                          {"peak_requests_per_s", traffic.peak / unit::per_second},
                                          {"input_tokens", log.input_tokens},
                                          {"output_tokens", log.output_tokens},
                                          {"p95_input_tokens", log.p95_input_tokens},
                                          {"p95_output_tokens", log.p95_output_tokens},
                                          {"cached_prefix_share", log.cached_share},
                                          {"traffic", traffic.hours.empty() ? Node() : Node(traffic.hours)},
                                          {"burst_factor", load_for(traffic, traffic.peak).burst_factor},
                                          {"requests_per_day", traffic.mean * unit::day}}),
                            format);
}

} // namespace ridgepoint
