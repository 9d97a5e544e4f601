#include "core/import/prices/chip_forms.h"

#include "core/base/numbers.h"
#include "core/import/chip_names.h"
#include "core/import/prices/feed_rules.h"
#include "core/import/prices/usual_prices.h"

#include <set>

namespace ridgepoint {
namespace {

Strings by_instance_name(const OpenOffer& row) {
    return in_form_named(row.forms, row.offer.name);
}

/// That of all the provider's listings, where it is a marketplace or bills its hosts apart.
std::map<std::string, Standing> standings_by_provider(const Market& market) {
    std::map<std::string, Standing> standings;
    for (const Offer& offer : all_rentals(market)) {
        Standing& shared = standings.try_emplace(offer.provider, offer.standing).first->second;
        shared = shared == offer.standing && shared != Standing::out_of_stock ? shared : Standing::listed;
    }
    return standings;
}

/// One that can be had comes before one that is out of stock.
bool is_better(const Offer& a, const Offer& b) {
    return std::pair(a.standing == Standing::out_of_stock, a.chip_usd()) <
           std::pair(b.standing == Standing::out_of_stock, b.chip_usd());
}

class FormFinder {
public:
    FormFinder(const Market& market, const std::vector<OpenOffer>& rows);

    /// By the instance on record, the form in its name, the provider's other rows, and what it has on record.
    /// More than one where that leaves it open.
    Strings forms_of(const OpenOffer& row) const;

private:
    using Key = std::tuple<std::string, int, std::string>; ///< A provider, a size or zero for any, and a chip.

    std::map<std::pair<std::string, std::string>, std::string> instances_; ///< Chips, by provider and name.
    std::set<Key> on_record_;
    std::set<Key> named_exactly_;
};

FormFinder::FormFinder(const Market& market, const std::vector<OpenOffer>& rows) {
    const auto add = [](std::set<Key>& keys, const Offer& offer, const std::string& chip) {
        keys.emplace(offer.provider, offer.chips.value_or(0), chip);
        keys.emplace(offer.provider, 0, chip);
    };
    for (const Offer& offer : all_rentals(market)) {
        add(on_record_, offer, offer.chip);
        if (!offer.region.empty()) {
            instances_[{offer.provider, offer.name}] = offer.chip;
        }
    }
    for (const OpenOffer& row : rows) {
        if (const Strings forms = by_instance_name(row); forms.size() == 1) {
            add(named_exactly_, row.offer, forms.front());
        }
    }
}

Strings FormFinder::forms_of(const OpenOffer& row) const {
    const Offer& offer = row.offer;
    Strings forms = by_instance_name(row);
    if (const auto known = instances_.find({offer.provider, offer.name}); known != instances_.end()) {
        keep_only(forms, [&](const std::string& id) { return id == known->second; });
    }
    for (const int size : {offer.chips.value_or(0), 0}) {
        // Beside "h100-sxm", a plain "h100" is another form.
        keep_only(forms, [&](const std::string& id) { return !named_exactly_.contains({offer.provider, size, id}); });
        keep_only(forms, [&](const std::string& id) { return on_record_.contains({offer.provider, size, id}); });
    }
    return forms;
}

} // namespace

void add_settled(const ReferenceData& reference, const std::vector<OpenOffer>& rows, PriceList& list) {
    const FormFinder finder(reference.market, rows);
    const Range rents{price_range(pricing::on_demand).low, feed_rules().dearest_chip_hour};
    UsualPrices usual(reference);
    std::map<std::string, Standing> standings = standings_by_provider(reference.market);
    std::map<std::string, std::size_t> places;
    for (const OpenOffer& row : rows) {
        Offer offer = row.offer;
        offer.standing = offer.standing == Standing::listed ? standings[offer.provider] : offer.standing;
        const Strings forms = finder.forms_of(row);
        const std::string example = fmt::format("{} {}", offer.provider, offer.name.empty() ? row.written : offer.name);
        if (std::ranges::none_of(forms, [&](const std::string& id) { return reference.catalog.chip(id) != nullptr; })) {
            list.left_out.add(phrase("with a chip that is not in the catalog"),
                              offer.name.empty() ? row.written : offer.name);
        } else if (forms.size() > 1) {
            list.left_out.add(phrase("with a chip whose form is not clear"), example);
        } else if (!rents.contains(*offer.chip_usd())) {
            list.left_out.add(phrase("with a placeholder for a price"), example);
        } else if (!usual.is_usual(*reference.catalog.chip(forms.front()), offer.pricing, offer.rental()->per_chip)) {
            list.left_out.add(unusual_price(), say("{} at {}", example, format_usd(*offer.chip_usd())));
        } else {
            // A region's zones are one listing, at the lowest of their prices.
            const std::string key = fmt::format("{}\n{}\n{}\n{}\n{}\n{}", forms.front(), offer.provider, offer.name,
                                                offer.region, id_of(offer.pricing), offer.chips.value_or(0));
            offer.chip = forms.front();
            std::vector<Offer>& offers = list.prices.rentals;
            if (const auto [place, is_new] = places.emplace(key, offers.size()); is_new) {
                offers.push_back(offer);
            } else if (is_better(offer, offers[place->second])) {
                offers[place->second] = offer;
            }
        }
    }
}

} // namespace ridgepoint
