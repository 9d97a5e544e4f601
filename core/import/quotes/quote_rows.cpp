// A sheet whose rows are price quotes.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/import/prices/feed_rules.h"
#include "core/import/quotes/price_terms.h"
#include "core/import/quotes/quote_checks.h"
#include "core/import/quotes/quote_size.h"
#include "core/io/dates.h"

namespace ridgepoint {
namespace {

std::string read_date(const RowReader& row) {
    const std::string date = row.text("as_of").empty() ? row.plan().date : row.text("as_of");
    if (!date.empty() && !full_date(date)) {
        row.warn("as_of", say("{} is left out: write dates as 2026-11-27", in_quotes(date)));
        return {};
    }
    if (is_future(date)) {
        row.refuse("as_of", say("{} is in the future. Give the day on which the price was quoted", in_quotes(date)));
    }
    return date.substr(0, 10);
}

/// The row's offer at a price for one chip. One that does not say its size replaces the catalog's prices.
Offer offer_in(const RowReader& row, const QuotedChips& quoted, const Strings& areas, Pricing terms, double usd) {
    const std::string server =
        row.text("with_server").empty()
            ? "no"
            : row.choice("with_server", {{"yes", "true"}, {"yes", "1"}, {"no", "false"}, {"no", "0"}});
    if (server.empty()) {
        row.refuse("with_server", phrase("must be yes or no"));
    }
    Offer offer = own_offer(quoted.chip->id, terms, quoted.count, usd * quoted.count.value_or(1));
    offer.provider = row.provider();
    offer.name = row.text(row.text("offer").empty() ? "note" : "offer");
    offer.region = row.text("region");
    offer.area = row.choice("area", mapped(areas, [](const std::string& area) { return std::pair(area, area); }));
    offer.area = offer.area.empty() ? feed_rules().area_of(offer.region) : offer.area;
    offer.replaces_catalog = !quoted.count;
    offer.as_of = read_date(row);
    const std::optional<Fact> power = row.amount("power_kw", system_kilowatts);
    if (auto* system = std::get_if<System>(&offer.details)) {
        system->host_included = server == "yes" || quoted.count;
        system->cooling = from_id<Cooling>(squashed(row.text("cooling")));
        system->power = power && quoted.count ? std::optional(power->number * unit::kilowatt) : std::nullopt;
        system->power_source = system->power ? own_source : "";
    }
    return offer;
}

/// For one chip. Where a row counts an instance's chips, a price covers them all unless the sheet says not.
std::optional<double> read_price(const RowReader& row, const char* column, Pricing kind, std::optional<int> chips) {
    const double covered = row.is_per_chip(column) ? 1 : chips.value_or(1);
    const std::optional<Fact> price =
        row.amount(column, price_range(kind).scaled(covered), false, kind == pricing::purchase ? "USD" : "USD/h");
    if (price) {
        check_settled(row, column);
    }
    return price ? std::optional(price->number / covered) : std::nullopt;
}

std::vector<Offer> read_offers(const RowReader& row, const QuotedChips& quoted, const Strings& areas) {
    const char* const rent_column = row.text("hourly_usd").empty() ? "chip_hourly_usd" : "hourly_usd";
    const std::optional<Pricing> kind = stated_terms(row, row.text("usd").empty() ? rent_column : "usd");
    std::vector<Offer> offers;
    const auto add = [&](const char* column, Pricing as) {
        const std::optional<double> usd = read_price(row, column, as, quoted.count);
        const Offer* same = first_where(offers, [as](const Offer& each) { return each.pricing == as; });
        if (usd && same != nullptr && quoted.count) {
            if (std::abs(*same->chip_usd() - *usd) > 0.01 + 0.02 * *usd) {
                row.refuse(column, say("does not agree with the row's other price, which is {} for one chip",
                                       format_usd(*same->chip_usd())));
            }
        } else if (usd) {
            offers.push_back(offer_in(row, quoted, areas, as, *usd));
        }
    };
    if (!kind && !row.text("usd").empty() && !row.hours_priced("usd")) {
        row.refuse("usd", phrase("could be a rent or a purchase: add a kind column, or say which this column is"));
    }
    const Pricing rent = kind && kind != pricing::purchase ? *kind : pricing::on_demand;
    add("usd", kind.value_or(pricing::on_demand));
    add("hourly_usd", rent);
    add("chip_hourly_usd", rent);
    for (const auto& [column, own_terms] : discounted_columns) {
        if (quoted.count > 1 && !row.text(column).empty() && row.is_per_chip(rent_column) && !row.is_per_chip(column)) {
            row.refuse(column, phrase("could be for one chip, as the on-demand price is, or for all. Add \"per GPU\" "
                                      "to its header, or give both for the whole instance"));
        }
        add(column, own_terms);
    }
    add("purchase_usd", pricing::purchase);
    if (offers.empty()) {
        row.warn("chip_id", phrase("has no price, so the row is left out"));
    }
    return offers;
}

} // namespace

RowTaker quote_taker(const ReferenceData& reference) {
    return [size_of = QuoteSizer(reference), check = QuoteChecker(reference),
            areas = reference.market.areas()](const RowReader& row, UserData& data) mutable {
        const QuotedChips quoted = size_of(row);
        if (!quoted.chip) {
            return;
        }
        const Chip& chip = *quoted.chip;
        const std::vector<Offer> offers = read_offers(row, quoted, areas);
        check(row, chip, offers);
        if (chip.availability() == Availability::rent && contains(mapped(offers, &Offer::pricing), pricing::purchase)) {
            row.warn("chip_id",
                     say("{} can only be rented, so its purchase price is kept but not used", chip.short_name));
        }
        append(data.offers, offers);
    };
}

} // namespace ridgepoint
