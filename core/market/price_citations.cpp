#include "core/market/price_citations.h"

#include "core/base/numbers.h"

namespace ridgepoint {
namespace {

std::string details(Strings parts, const std::string& as_of) {
    parts.push_back(as_of.empty() ? "" : say("priced {}", as_of));
    std::erase(parts, "");
    return joined(parts, "; ");
}

std::string remark_on(Standing standing) {
    return standing == Standing::listed ? "" : lower(label_of(standing));
}

std::string remark_on(PriceBasis basis) {
    switch (basis) {
    case PriceBasis::estimated:
        return phrase("an estimate");
    case PriceBasis::assumed:
        return phrase("an assumption by Ridgepoint, from the price of the chip");
    case PriceBasis::quoted:
        return phrase("your own");
    case PriceBasis::listed:
        break;
    }
    return {};
}

} // namespace

Citation citation_of(const System& system) {
    return {system.name, system.price ? format_usd(*system.price / unit::usd) : phrase("No price"), system.source,
            details({counted(system.chips, "chip"), remark_on(system.basis), remark_on(system.standing), system.note},
                    system.price ? system.as_of : "")};
}

Citation citation_of(const Offer& offer) {
    const std::string size = offer.any_size ? phrase("any size") : phrase("size not stated");
    return {fmt::format("{}, {}", offer.provider, in_sentence(label_of(offer.kind))),
            say("{} a chip-hour", format_usd(offer.per_chip / unit::usd_per_hour)), offer.source,
            details({offer.name, offer.chips ? counted(*offer.chips, "chip") : size, offer.region,
                     remark_on(offer.standing), offer.note},
                    offer.as_of)};
}

Citation citation_of(const HostedApi& api) {
    return {say("{} API", api.provider), format_prices(api), api.source,
            details({api.model, say("per {}", replaced(api.unit, "_", " ")), remark_on(api.standing), api.note},
                    api.as_of)};
}

Citation citation_of(const OwnPrice& price) {
    const std::string amount = format_usd(price.usd);
    return {
        fmt::format("{}, {}", price.provider, in_sentence(label_of(price.kind))),
        price.kind == PriceKind::purchase ? say("{} a chip", amount) : say("{} an hour", amount),
        std::string(own_source),
        details({price.description, price.chips > 1 ? counted(price.chips, "chip") : "", price.region}, price.as_of)};
}

std::string format_prices(const HostedApi& api) {
    const auto dollars = [](std::optional<Usd> price) { return format_usd(price.value_or(Usd{}) / unit::usd); };
    return api.input && api.output ? say("{} in, {} out", dollars(api.input), dollars(api.output))
                                   : dollars(api.input ? api.input : api.output);
}

} // namespace ridgepoint
