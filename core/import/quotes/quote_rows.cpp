// A sheet whose rows are price quotes.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/import/prices/feed_rules.h"
#include "core/import/quotes/price_terms.h"
#include "core/import/quotes/quote_checks.h"
#include "core/import/quotes/quote_size.h"
#include "core/io/dates.h"

#include <unordered_map>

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

/// All that a row says but its prices.
OwnPrice read_terms(const RowReader& row, const Strings& areas, std::optional<int> chips) {
    const std::string server =
        row.text("with_server").empty()
            ? "no"
            : row.choice("with_server", {{"yes", "true"}, {"yes", "1"}, {"no", "false"}, {"no", "0"}});
    if (server.empty()) {
        row.refuse("with_server", phrase("must be yes or no"));
    }
    OwnPrice terms{.provider = row.provider(),
                   .chips = chips.value_or(1),
                   .with_server = server == "yes" || chips.has_value(),
                   .description = row.text(row.text("offer").empty() ? "note" : "offer"),
                   .region = row.text("region"),
                   .as_of = read_date(row),
                   .beside = chips.has_value(),
                   .area =
                       row.choice("area", mapped(areas, [](const std::string& area) { return std::pair(area, area); })),
                   .cooling = from_id<Cooling>(squashed(row.text("cooling")))};
    terms.area = terms.area.empty() ? feed_rules().area_of(terms.region) : terms.area;
    if (const std::optional<Fact> power = row.amount("power_kw", system_kilowatts)) {
        terms.power_kw = power->number;
    }
    return terms;
}

/// For one chip. Where a row counts an instance's chips, a price covers them all unless the sheet says not.
std::optional<double> read_price(const RowReader& row, const char* column, PriceKind kind, const OwnPrice& terms) {
    const double covered = terms.beside && !row.is_per_chip(column) ? terms.chips : 1;
    const std::optional<Fact> price =
        row.amount(column, price_range(kind).scaled(covered), false, kind == PriceKind::purchase ? "USD" : "USD/h");
    if (price) {
        check_settled(row, column);
    }
    return price ? std::optional(price->number / covered) : std::nullopt;
}

std::vector<OwnPrice> read_offers(const RowReader& row, const OwnPrice& terms) {
    const char* const rent_column = row.text("hourly_usd").empty() ? "chip_hourly_usd" : "hourly_usd";
    const std::optional<PriceKind> kind = stated_terms(row, row.text("usd").empty() ? rent_column : "usd");
    std::vector<OwnPrice> offers;
    const auto add = [&](const char* column, PriceKind as) {
        const std::optional<double> usd = read_price(row, column, as, terms);
        const OwnPrice* same = first_where(offers, [as](const OwnPrice& each) { return each.kind == as; });
        if (usd && same != nullptr && terms.beside) {
            if (std::abs(same->usd - *usd) > 0.01 + 0.02 * *usd) {
                row.refuse(column, say("does not agree with the row's other price, which is {} for one chip",
                                       format_usd(same->usd)));
            }
        } else if (usd) {
            OwnPrice& offer = offers.emplace_back(terms);
            offer.kind = as;
            offer.usd = *usd;
            offer.with_server = terms.with_server && as == PriceKind::purchase;
        }
    };
    if (!kind && !row.text("usd").empty() && !row.hours_priced("usd")) {
        row.refuse("usd", phrase("could be a rent or a purchase: add a kind column, or say which this column is"));
    }
    const PriceKind rent = kind && kind != PriceKind::purchase ? *kind : PriceKind::on_demand;
    add("usd", kind.value_or(PriceKind::on_demand));
    add("hourly_usd", rent);
    add("chip_hourly_usd", rent);
    for (const auto& [column, own_terms] : discounted_columns) {
        if (terms.chips > 1 && !row.text(column).empty() && row.is_per_chip(rent_column) && !row.is_per_chip(column)) {
            row.refuse(column, phrase("could be for one chip, as the on-demand price is, or for all. Add \"per GPU\" "
                                      "to its header, or give both for the whole instance"));
        }
        add(column, own_terms);
    }
    add("purchase_usd", PriceKind::purchase);
    if (offers.empty()) {
        row.warn("chip_id", phrase("has no price, so the row is left out"));
    }
    return offers;
}

} // namespace

RowTaker quote_taker(const ReferenceData& reference) {
    return [size_of = QuoteSizer(reference), check = QuoteChecker(reference), areas = reference.market.areas(),
            places = std::unordered_map<const Chip*, std::size_t>()](const RowReader& row, UserData& data) mutable {
        const QuotedChips quoted = size_of(row);
        if (!quoted.chip) {
            return;
        }
        const Chip& chip = *quoted.chip;
        const std::vector<OwnPrice> offers = read_offers(row, read_terms(row, areas, quoted.count));
        check(row, chip, offers);
        if (chip.availability() == Availability::rent &&
            contains(mapped(offers, &OwnPrice::kind), PriceKind::purchase)) {
            row.warn("chip_id",
                     say("{} can only be rented, so its purchase price is kept but not used", chip.short_name));
        }
        if (!offers.empty()) {
            const auto [place, is_new] = places.emplace(&chip, data.chips.size());
            append((is_new ? data.chips.emplace_back(OwnChip{chip.id}) : data.chips[place->second]).offers, offers);
        }
    };
}

} // namespace ridgepoint
