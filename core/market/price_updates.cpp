#include "core/market/price_updates.h"

#include <set>

namespace ridgepoint {
namespace {

/// Where there is no region, sellers' names for an instance vary, and its size stands for it.
std::string listing_key(const Offer& offer, bool in_region) {
    const std::string name = squashed(offer.name);
    return fmt::format("{}\n{}\n{}\n{}\n{}", offer.chip, offer.provider, id_of(offer.pricing),
                       in_region ? offer.region : "", in_region ? name.substr(name.starts_with("tpu") ? 3 : 0) : "");
}

std::vector<Offer> superseded(const std::vector<Offer>& earlier, const std::vector<Offer>& later) {
    const OfferIndex index(earlier);
    std::set<const Offer*> outdated;
    std::vector<Offer> newer;
    for (const Offer& each : later) {
        const std::vector<const Offer*> same = index.same_as(each);
        if (std::ranges::all_of(same, [&](const Offer* old) { return old->as_of <= each.as_of; })) {
            outdated.insert(same.begin(), same.end());
            newer.push_back(each);
        }
    }
    std::vector<Offer> result;
    std::ranges::copy_if(earlier, std::back_inserter(result),
                         [&](const Offer& old) { return !outdated.contains(&old); });
    append(result, newer);
    return result;
}

bool is_same(const Offer& a, const Offer& b) {
    return a.provider == b.provider && a.api()->model_key == b.api()->model_key && a.api()->task == b.api()->task;
}

} // namespace

std::string PriceUpdates::newest_date() const {
    Strings dates = mapped(rentals, &Offer::as_of);
    append(dates, mapped(apis, &Offer::as_of));
    return dates.empty() ? "" : std::ranges::max(dates);
}

std::vector<Offer> all_rentals(const Market& market) {
    std::vector<Offer> rentals;
    for (const SharedOffer& offer : market.all()) {
        if (offer->rental()) {
            rentals.push_back(*offer);
        }
    }
    return rentals;
}

OfferIndex::OfferIndex(const std::vector<Offer>& offers) {
    for (const Offer& each : offers) {
        by_listing_.emplace(listing_key(each, !each.region.empty()), &each);
    }
}

std::vector<const Offer*> OfferIndex::same_as(const Offer& later) const {
    std::vector<const Offer*> found;
    for (const bool in_region : later.region.empty() ? std::vector{false} : std::vector{false, true}) {
        const auto [first, last] = by_listing_.equal_range(listing_key(later, in_region));
        for (auto entry = first; entry != last; ++entry) {
            const Offer& old = *entry->second;
            if ((!old.chips || old.chips == later.chips) && (in_region || old.area.empty() || old.area == later.area)) {
                found.push_back(entry->second);
            }
        }
    }
    return found;
}

const Offer* same_api(const Market& market, const Offer& api) {
    const auto* found = first_where(market.apis, [&](const auto& each) { return is_same(*each, api); });
    return found ? found->get() : nullptr;
}

PriceUpdates merged(PriceUpdates earlier, const PriceUpdates& later) {
    earlier.rentals = superseded(earlier.rentals, later.rentals);
    for (const Offer& api : later.apis) {
        Offer* old = first_where(earlier.apis, [&](const Offer& each) { return is_same(each, api); });
        if (!old) {
            earlier.apis.push_back(api);
        } else if (old->as_of <= api.as_of) {
            *old = api;
        }
    }
    return earlier;
}

bool adds_to(const PriceUpdates& earlier, const PriceUpdates& later) {
    const OfferIndex index(earlier.rentals);
    const auto is_news = [&](const Offer& each) {
        return std::ranges::none_of(index.same_as(each),
                                    [&](const Offer* old) { return *old == each || old->as_of > each.as_of; });
    };
    return std::ranges::any_of(later.rentals, is_news) ||
           merged({.apis = earlier.apis}, {.apis = later.apis}).apis != earlier.apis;
}

void lay_over(Market& market, const PriceUpdates& updates) {
    if (!updates.rentals.empty()) {
        const std::vector<Offer> rentals = superseded(all_rentals(market), updates.rentals);
        for (auto& [chip, offers] : market.offers) {
            std::erase_if(offers, std::mem_fn(&Offer::rental));
        }
        for (const Offer& each : rentals) {
            market.offers[each.chip].push_back(std::make_shared<const Offer>(each));
        }
    }
    for (Offer api : updates.apis) {
        const Offer* old = same_api(market, api);
        if (old != nullptr && old->as_of > api.as_of) {
            continue;
        }
        if (old) {
            api.chip = old->chip;
            std::get<HostedApi>(api.details).speed = old->api()->speed;
        }
        std::erase_if(market.apis, [old](const auto& each) { return each.get() == old; });
        market.apis.push_back(std::make_shared<const Offer>(std::move(api)));
    }
}

} // namespace ridgepoint
