#include "core/import/prices/usual_prices.h"

#include "core/import/prices/feed_rules.h"

namespace ridgepoint {
namespace {

void widen(std::optional<Range>& range, double price) {
    range = range.value_or(Range::exactly(price)).including(price);
}

bool is_near(const std::optional<Range>& range, double price) {
    const double most = feed_rules().largest_change;
    return !range || Range{range->low / most, range->high * most}.contains(price);
}

} // namespace

std::optional<Range> UsualPrices::rents_of(const Chip& chip, Pricing kind) const {
    std::optional<Range> on_demand;
    std::optional<Range> any;
    for (const SharedOffer& offer : reference_->market.of(chip)) {
        if (offer->rental()) {
            widen(any, *offer->chip_usd());
        }
        if (offer->pricing == pricing::on_demand) {
            widen(on_demand, *offer->chip_usd());
            // Spot and reserved prices are discounts, of which the catalog may have none for this chip.
            widen(any, *offer->chip_usd() / feed_rules().largest_change);
        }
    }
    return kind == pricing::on_demand && on_demand ? on_demand : any;
}

std::optional<Range> UsualPrices::rents_scaled_from_others(const Chip& chip, Pricing kind) const {
    const std::optional<double> bandwidth = chip.number(Field::memory_bandwidth_gbs);
    std::optional<Range> scaled;
    for (const auto& [id, offers] : reference_->market.offers) {
        const Chip& other = *reference_->catalog.chip(id);
        const std::optional<double> theirs = other.number(Field::memory_bandwidth_gbs);
        if (const std::optional<Range> rents = rents_of(other, kind); rents && theirs) {
            widen(scaled, rents->low * bandwidth.value_or(*theirs) / *theirs);
            widen(scaled, rents->high * bandwidth.value_or(*theirs) / *theirs);
        }
    }
    return scaled;
}

bool UsualPrices::is_usual(const Chip& chip, Pricing kind, UsdPerSecond rent) {
    const auto [known, is_new] = rents_.try_emplace({&chip, kind});
    if (is_new) {
        const std::optional<Range> own = rents_of(chip, kind);
        known->second = own ? own : rents_scaled_from_others(chip, kind);
    }
    return is_near(known->second, rent / unit::usd_per_hour);
}

bool UsualPrices::is_usual(const Chip& chip, Usd purchase) const {
    std::optional<Range> prices;
    if (const std::optional<double> listed = chip.number(Field::list_price_usd)) {
        widen(prices, *listed);
    }
    for (const SharedOffer& offer : reference_->market.of(chip)) {
        if (offer->system() != nullptr && offer->chip_usd()) {
            widen(prices, *offer->chip_usd());
        }
    }
    return is_near(prices, purchase / unit::usd);
}

bool UsualPrices::is_usual(const HostedApi& api) const {
    return std::ranges::all_of(std::array{&HostedApi::input, &HostedApi::output}, [&](auto price) {
        std::optional<Range> same_model;
        std::optional<Range> any;
        for (const SharedOffer& offer : reference_->market.apis) {
            const HostedApi* other = offer->api();
            if (other->chats() && *other.*price > Usd{}) {
                widen(any, *(*other.*price) / unit::usd);
                if (other->model_key == api.model_key) {
                    widen(same_model, *(*other.*price) / unit::usd);
                }
            }
        }
        return is_near(same_model ? same_model : any, *(api.*price) / unit::usd);
    });
}

std::string unusual_price() {
    return say("more than {} times above or below every comparable price in the catalog", feed_rules().largest_change);
}

} // namespace ridgepoint
