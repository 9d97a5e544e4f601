// A sheet whose rows are price quotes.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/import/chip_finder.h"
#include "core/import/prices/feed_rules.h"
#include "core/import/row_reader.h"
#include "core/io/dates.h"

#include <unordered_map>

namespace ridgepoint {
namespace {

std::optional<PriceKind> stated_kind(const RowReader& row) {
    const auto choices = mapped(names_of(PriceKind{}),
                                [](const auto& kind) { return std::pair(id_of(kind.value), label_of(kind.value)); });
    const std::optional<PriceKind> kind = from_id<PriceKind>(row.choice("kind", choices));
    if (!kind && !row.text("kind").empty()) {
        row.refuse("kind", say("must be {}, not {}", listed(all_ids<PriceKind>(), "or"), in_quotes(row.text("kind"))));
    }
    return kind;
}

std::string read_date(const RowReader& row) {
    const std::string date = row.text("as_of").empty() ? row.plan().date : row.text("as_of");
    if (!date.empty() && !full_date(date)) {
        row.warn("as_of", say("{} is left out: write dates as 2026-11-27", in_quotes(date)));
        return {};
    }
    return date.substr(0, 10);
}

/// All that a row says but its prices.
OwnPrice read_terms(const RowReader& row, const Strings& areas) {
    const std::string server =
        row.text("with_server").empty()
            ? "no"
            : row.choice("with_server", {{"yes", "true"}, {"yes", "1"}, {"no", "false"}, {"no", "0"}});
    if (server.empty()) {
        row.refuse("with_server", phrase("must be yes or no"));
    }
    const std::optional<Fact> whole = row.amount("unit_chips", offer_sizes, true);
    if (!whole && !row.header("unit_chips").empty()) {
        row.refuse("unit_chips", phrase("is missing, so it is not clear how many chips the price covers"));
    }
    OwnPrice terms{
        .provider = row.text("provider").empty() ? row.plan().provider : row.text("provider"),
        .chips = static_cast<int>(whole.value_or(row.amount("chips", offer_sizes, true).value_or(Fact{1})).number),
        .with_server = server == "yes" || whole.has_value(),
        .description = row.text("offer"),
        .region = row.text("region"),
        .as_of = read_date(row),
        .beside = whole.has_value(),
        .area = row.choice("area", mapped(areas, [](const std::string& area) { return std::pair(area, area); })),
        .cooling = from_id<Cooling>(squashed(row.text("cooling")))};
    terms.area = terms.area.empty() ? feed_rules().area_of(terms.region) : terms.area;
    if (const std::optional<Fact> power = row.amount("power_kw", system_kilowatts)) {
        terms.power_kw = power->number;
    }
    return terms;
}

bool is_for_each_chip(const RowReader& row, const char* column) {
    const Strings words = words_of(row.header(column) + " " + row.text(column));
    return contains(words, "gpu") || contains(words, "chip") || contains(words, "accelerator") ||
           std::ranges::any_of(row.said_of(column), says_per_chip);
}

/// For one chip. Beside a column that counts an instance's chips, a price covers them all unless the sheet says not.
std::optional<double> read_price(const RowReader& row, const char* column, PriceKind kind, const OwnPrice& terms) {
    const double covered = terms.beside && !is_for_each_chip(row, column) ? terms.chips : 1;
    const std::optional<Fact> price =
        row.amount(column, price_range(kind).scaled(covered), false, kind == PriceKind::purchase ? "USD" : "USD/h");
    return price ? std::optional(price->number / covered) : std::nullopt;
}

std::vector<OwnPrice> read_offers(const RowReader& row, const Strings& areas) {
    const std::optional<PriceKind> kind = stated_kind(row);
    const OwnPrice terms = read_terms(row, areas);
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
    if (!kind && !row.text("usd").empty() && row.text("usd").find('/') == std::string::npos) {
        row.refuse("usd", phrase("could be a rent or a purchase: add a kind column, or say which this column is"));
    }
    const char* const rent_column = row.text("hourly_usd").empty() ? "chip_hourly_usd" : "hourly_usd";
    if (terms.beside && terms.chips > 1 && !row.text("spot_usd").empty() && is_for_each_chip(row, rent_column) &&
        !is_for_each_chip(row, "spot_usd")) {
        row.refuse("spot_usd",
                   phrase("could be for one chip, as the rent is, or for all. Add \"per GPU\" to its header, "
                          "or give both for the whole instance"));
    }
    const PriceKind rent = kind && kind != PriceKind::purchase ? *kind : PriceKind::on_demand;
    add("usd", kind.value_or(PriceKind::on_demand));
    add("hourly_usd", rent);
    add("chip_hourly_usd", rent);
    add("spot_usd", PriceKind::spot);
    add("purchase_usd", PriceKind::purchase);
    if (offers.empty()) {
        row.warn("usd", phrase("has no price, so the row is left out"));
    }
    return offers;
}

} // namespace

RowTaker quote_taker(const ReferenceData& reference) {
    return [find = ChipFinder(reference.catalog), areas = reference.market.areas(),
            places = std::unordered_map<const Chip*, std::size_t>()](const RowReader& row, UserData& data) mutable {
        const Chip& chip = find(row);
        const std::vector<OwnPrice> offers = read_offers(row, areas);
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
