#include "core/import/prices/revision.h"

#include "core/import/prices/feed_rules.h"

#include <cmath>
#include <set>

namespace ridgepoint {
namespace {

using Offers = std::vector<const ChipOffer*>;

const Offer& cheapest(const Offers& offers) {
    return std::ranges::min(offers, {}, [](const ChipOffer* each) { return each->offer.per_chip; })->offer;
}

Usd price_of(const HostedApi& api) {
    return api.input.value_or(Usd{}) + api.output.value_or(Usd{});
}

class Reviser {
public:
    explicit Reviser(const Market& market) : market_(market), on_record_(all_offers(market)), index_(on_record_) {
        for (const ChipOffer& each : on_record_) {
            by_seller_[{each.offer.provider, each.chip, each.offer.kind}].push_back(&each);
            renters_.insert(each.offer.provider);
        }
        for (const auto& api : market.apis) {
            hosts_.insert(api->provider);
        }
    }

    void take(const PriceList& list) {
        append(revision_.left_out, list.left_out.sentences());
        for (const ChipOffer& each : list.prices.offers) {
            if (each.offer.source == rents_feed) {
                take_lowest_price(each);
            } else if (const Offers same = index_.same_as(each); may_replace(each, same)) {
                add(each, same.empty() ? UsdPerSecond{} : cheapest(same).per_chip);
            }
        }
        // A provider may serve one model in several ways, of which the cheapest counts.
        std::vector<HostedApi> apis = list.prices.apis;
        std::ranges::stable_sort(apis, {}, price_of);
        std::set<std::pair<std::string, std::string>> seen;
        for (const HostedApi& api : apis) {
            if (api.model_key.empty()) {
                left_out_.add(phrase("for a model that is not in the library"), api.model);
            } else if (!hosts_.contains(api.provider)) {
                left_out_.add(phrase("from a provider that is not on record"), api.provider);
            } else if (seen.emplace(api.provider, api.model_key).second) {
                take_api(api);
            }
        }
    }

    PriceRevision finish() {
        append(revision_.left_out, left_out_.sentences());
        std::ranges::stable_sort(revision_.changes, std::greater(), [](const PriceChange& change) {
            return std::pair(change.withdrawn, std::abs(std::log(change.factor())));
        });
        return std::move(revision_);
    }

private:
    bool may_replace(const std::string& example, const std::string& date, const std::string& old_date, double factor) {
        const double most = feed_rules().largest_change;
        if (date < old_date) {
            left_out_.add(phrase("older than the price on record"), example);
        } else if (!Range{1 / most, most}.contains(factor)) {
            left_out_.add(say("more than {} times above or below the price on record", most), example);
        }
        return date >= old_date && Range{1 / most, most}.contains(factor);
    }

    bool may_replace(const ChipOffer& later, const Offers& same) {
        const Offer& offer = later.offer;
        return same.empty() ||
               may_replace(offer.provider + " " + (offer.name.empty() ? later.chip : offer.name), offer.as_of,
                           std::ranges::max(mapped(same, [](const ChipOffer* old) { return old->offer.as_of; })),
                           offer.kind == PriceKind::spot ? 1 : offer.per_chip / cheapest(same).per_chip);
    }

    /// It names no instance or region, so those on record keep theirs. Left as they were, dearer sizes could lead.
    void take_lowest_price(const ChipOffer& lowest) {
        const Offer& offer = lowest.offer;
        if (!renters_.contains(offer.provider)) {
            left_out_.add(phrase("from a provider that is not on record"), offer.provider);
            return;
        }
        Offers same = by_seller_[{offer.provider, lowest.chip, offer.kind}];
        std::erase_if(same, [&](const ChipOffer* old) {
            return offer.chips && old->offer.chips.value_or(*offer.chips) != offer.chips;
        });
        if (same.empty()) {
            add(lowest, {});
        }
        if (same.empty() || !may_replace(lowest, same)) {
            return;
        }
        const UsdPerSecond least = cheapest(same).per_chip;
        for (const ChipOffer* old : same) {
            ChipOffer moved = *old;
            const bool is_lowest = old->offer.per_chip <= least * 1.0001;
            moved.offer.per_chip = is_lowest ? offer.per_chip
                                             : std::min(old->offer.per_chip * (offer.per_chip / least),
                                                        feed_rules().dearest_chip_hour * unit::usd_per_hour);
            moved.offer.standing = offer.standing == Standing::out_of_stock ? offer.standing : old->offer.standing;
            moved.offer.as_of = offer.as_of;
            moved.offer.source = offer.source;
            moved.offer.note = is_lowest ? "" : phrase("moved in step with the provider's lowest price for this chip");
            if (repriced_.insert(old).second) {
                add(moved, old->offer.per_chip);
            }
        }
    }

    void add(const ChipOffer& update, UsdPerSecond before) {
        const Offer& offer = update.offer;
        Strings parts{offer.name, offer.region.empty() ? offer.area : offer.region};
        std::erase(parts, "");
        revision_.updates.offers.push_back(update);
        note({offer.provider, update.chip, joined(parts, ", "), offer.kind, before * unit::hour,
              offer.per_chip * unit::hour});
    }

    void take_api(const HostedApi& api) {
        const HostedApi* old = same_api(market_, api);
        const Usd before = old ? price_of(*old) : Usd{};
        if (old == nullptr ||
            may_replace(api.provider + " " + api.model, api.as_of, old->as_of, price_of(api) / before)) {
            revision_.updates.apis.push_back(api);
            note({api.provider, "", api.model, std::nullopt, before, price_of(api),
                  api.standing == Standing::withdrawn && (old == nullptr || old->standing != api.standing)});
        }
    }

    void note(const PriceChange& change) {
        if (!change.withdrawn && change.before > Usd{} && std::abs(change.factor() - 1) < 0.0005) {
            ++revision_.confirmed;
        } else {
            revision_.changes.push_back(change);
        }
    }

    const Market& market_;
    std::vector<ChipOffer> on_record_;
    OfferIndex index_;
    std::map<std::tuple<std::string, std::string, PriceKind>, Offers> by_seller_; ///< By provider and chip.
    std::set<std::string> renters_;
    std::set<std::string> hosts_; ///< Of APIs.
    std::set<const ChipOffer*> repriced_;
    LeftOut left_out_;
    PriceRevision revision_;
};

} // namespace

PriceRevision revise(const Market& market, const std::vector<PriceList>& lists) {
    Reviser reviser(market);
    for (const PriceList& list : lists) {
        reviser.take(list);
    }
    return reviser.finish();
}

} // namespace ridgepoint
