#include "core/market/price_updates.h"

#include <set>

namespace ridgepoint {
namespace {

/// Where there is no region, sellers' names for an instance vary, and its size stands for it.
std::string listing_key(const ChipOffer& each, bool in_region) {
    const Offer& offer = each.offer;
    const std::string name = squashed(offer.name);
    return fmt::format("{}\n{}\n{}\n{}\n{}", each.chip, offer.provider, id_of(offer.kind),
                       in_region ? offer.region : "", in_region ? name.substr(name.starts_with("tpu") ? 3 : 0) : "");
}

std::vector<ChipOffer> superseded(const std::vector<ChipOffer>& earlier, const std::vector<ChipOffer>& later) {
    const OfferIndex index(earlier);
    std::set<const ChipOffer*> outdated;
    std::vector<ChipOffer> newer;
    for (const ChipOffer& each : later) {
        const std::vector<const ChipOffer*> same = index.same_as(each);
        if (std::ranges::all_of(same, [&](const ChipOffer* old) { return old->offer.as_of <= each.offer.as_of; })) {
            outdated.insert(same.begin(), same.end());
            newer.push_back(each);
        }
    }
    std::vector<ChipOffer> result;
    std::ranges::copy_if(earlier, std::back_inserter(result),
                         [&](const ChipOffer& old) { return !outdated.contains(&old); });
    append(result, newer);
    return result;
}

bool is_same(const HostedApi& a, const HostedApi& b) {
    return a.provider == b.provider && a.model_key == b.model_key && a.task == b.task;
}

} // namespace

std::string PriceUpdates::newest_date() const {
    Strings dates = mapped(offers, [](const ChipOffer& each) { return each.offer.as_of; });
    append(dates, mapped(apis, &HostedApi::as_of));
    return dates.empty() ? "" : std::ranges::max(dates);
}

std::vector<ChipOffer> all_offers(const Market& market) {
    std::vector<ChipOffer> offers;
    for (const auto& [chip, listings] : market.listings) {
        for (const auto& offer : listings.offers) {
            offers.push_back({chip, *offer});
        }
    }
    return offers;
}

OfferIndex::OfferIndex(const std::vector<ChipOffer>& offers) {
    for (const ChipOffer& each : offers) {
        by_listing_.emplace(listing_key(each, !each.offer.region.empty()), &each);
    }
}

std::vector<const ChipOffer*> OfferIndex::same_as(const ChipOffer& later) const {
    std::vector<const ChipOffer*> found;
    for (const bool in_region : later.offer.region.empty() ? std::vector{false} : std::vector{false, true}) {
        const auto [first, last] = by_listing_.equal_range(listing_key(later, in_region));
        for (auto entry = first; entry != last; ++entry) {
            const Offer& old = entry->second->offer;
            if ((!old.chips || old.chips == later.offer.chips) &&
                (in_region || old.area.empty() || old.area == later.offer.area)) {
                found.push_back(entry->second);
            }
        }
    }
    return found;
}

const HostedApi* same_api(const Market& market, const HostedApi& api) {
    const auto* found = first_where(market.apis, [&](const auto& each) { return is_same(*each, api); });
    return found ? found->get() : nullptr;
}

PriceUpdates merged(PriceUpdates earlier, const PriceUpdates& later) {
    earlier.offers = superseded(earlier.offers, later.offers);
    for (const HostedApi& api : later.apis) {
        HostedApi* old = first_where(earlier.apis, [&](const HostedApi& each) { return is_same(each, api); });
        if (!old) {
            earlier.apis.push_back(api);
        } else if (old->as_of <= api.as_of) {
            *old = api;
        }
    }
    return earlier;
}

bool adds_to(const PriceUpdates& earlier, const PriceUpdates& later) {
    const OfferIndex index(earlier.offers);
    const auto is_news = [&](const ChipOffer& each) {
        return std::ranges::none_of(index.same_as(each), [&](const ChipOffer* old) {
            return *old == each || old->offer.as_of > each.offer.as_of;
        });
    };
    return std::ranges::any_of(later.offers, is_news) ||
           merged({.apis = earlier.apis}, {.apis = later.apis}).apis != earlier.apis;
}

void lay_over(Market& market, const PriceUpdates& updates) {
    if (!updates.offers.empty()) {
        const std::vector<ChipOffer> offers = superseded(all_offers(market), updates.offers);
        for (auto& [chip, listings] : market.listings) {
            listings.offers.clear();
        }
        for (const ChipOffer& each : offers) {
            market.listings[each.chip].offers.push_back(std::make_shared<const Offer>(each.offer));
        }
    }
    for (HostedApi api : updates.apis) {
        const HostedApi* old = same_api(market, api);
        if (old != nullptr && old->as_of > api.as_of) {
            continue;
        }
        if (old) {
            api.chip = old->chip;
            api.speed = old->speed;
        }
        std::erase_if(market.apis, [old](const auto& each) { return each.get() == old; });
        market.apis.push_back(std::make_shared<const HostedApi>(std::move(api)));
    }
}

} // namespace ridgepoint
