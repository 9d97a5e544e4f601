#include "core/cost/fleet_cost.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/own_chips.h"
#include "core/cost/purchase.h"

#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

using enum CostItem;

/// Months since the year zero. A date without a month counts from January.
double months_of(const std::string& date) {
    const Strings parts = split(date, '-');
    return parse_number(parts[0]).value_or(0) * 12 + (parts.size() > 1 ? parse_number(parts[1]).value_or(1) : 1);
}

Seconds term_of(PriceKind kind) {
    if (kind == PriceKind::reserved_1y || kind == PriceKind::reserved_3y) {
        return (kind == PriceKind::reserved_1y ? 1 : 3) * unit::year;
    }
    return {};
}

void sort_by_total(std::vector<Plan>& plans) {
    std::ranges::stable_sort(plans, {}, &Plan::total);
}

} // namespace

Usd Plan::item(CostItem which) const {
    return items.contains(which) ? items.at(which) : Usd{};
}

Usd Plan::total() const {
    Usd sum;
    for (const auto& [which, amount] : items) {
        sum += amount;
    }
    return sum;
}

Usd Plan::upfront() const {
    return item(chips) + item(servers) + item(network) + item(CostItem::migration);
}

std::string Plan::label() const {
    if (way == Way::rent) {
        return provider + ", " + in_sentence(label_of(kind));
    }
    return way == Way::own ? phrase("owned") : provider + " API";
}

Costing::Costing(const Catalog& catalog, const CostData& data, const CostSettings& settings, const PriceRules& prices,
                 const Workload& workload)
    : catalog_(catalog), data_(data), settings_(settings), prices_(prices), workload_(workload),
      acquire_(settings.acquire), period_(input("years") * unit::year),
      utilisation_(input("utilisation_percent") / 100),
      average_load_(workload.kind == WorkKind::training ? 1 : 1 / input("peak_to_average")) {
    if (acquire_ == Acquire::basis) {
        acquire_ = prices.basis == PriceBasis::own ? Acquire::own : Acquire::rent;
    }
}

double Costing::requests() const {
    const std::map<WorkKind, double> rates{{WorkKind::serving, workload_.requests_per_s},
                                           {WorkKind::vision, workload_.inferences_per_s}};
    return rates.contains(workload_.kind) ? rates.at(workload_.kind) * average_load_ * (time_in_use() / unit::second)
                                          : 0;
}

double Costing::output_tokens() const {
    return workload_.kind == WorkKind::serving ? requests() * workload_.output_tokens : 0;
}

bool Costing::is_old(const std::string& date) const {
    return !date.empty() && months_of(catalog_.as_of) - months_of(date) > data_.old_price_months;
}

std::optional<Energy> Costing::energy(const Chip& chip, double count) const {
    const std::optional<Watts> each = power_with_server(catalog_, chip);
    if (!each) {
        return std::nullopt;
    }
    const bool housed = chip.segment() == Segment::datacenter;
    const double pue = housed ? input("pue") : 1;
    const Watts rated = count * *each;
    const double draw = std::lerp(input("idle_share"), input("load_share"), utilisation_ * average_load_);
    const Joules yearly = rated * draw * pue * unit::year;
    return Energy{count * *chip.number(Field::tdp_w) * unit::watt,
                  rated,
                  rated * pue,
                  housed ? std::ceil(rated / (input("rack_kw") * unit::kilowatt)) : 0,
                  yearly,
                  yearly / unit::kilowatt_hour * region_of(data_, settings_).grams_per_kwh / 1e6};
}

Usd Costing::migration(const std::string& from_stack, const Chip& chip) const {
    if (from_stack.empty() || (from_stack == chip.text(Field::stack) && from_stack != "other")) {
        return {};
    }
    const Support* support = catalog_.support(chip, catalog_.frameworks.front().id);
    constexpr std::array by_level{"migration_high_months", "migration_high_months", "migration_medium_months",
                                  "migration_low_months"};
    return input(by_level.at(support ? static_cast<std::size_t>(support->level) : 0)) * input("engineer_month_usd") *
           unit::usd;
}

void Costing::add_purchase(const Chip& chip, double count, Usd each, Plan& plan) const {
    Explanation why;
    purchase_with_server(catalog_, chip, &why);
    plan.price = why.inputs.front();
    const Offer* offer =
        first_where(chip.offers, [&](const Offer& candidate) { return evidence_of(candidate) == plan.price; });
    plan.as_of = offer ? offer->as_of : catalog_.source(plan.price.source)->as_of;
    const bool quoted = offer != nullptr && offer->with_server && is_own_source(offer->source);
    const double spread = quoted ? 0 : catalog_.policy.estimate_spread;
    plan.price_spread = {1 - spread, 1 + spread};
    const Usd bare = std::min(chip.number(Field::list_price_usd).value_or(each / unit::usd) * unit::usd, each);
    plan.items[chips] = count * bare;
    plan.items[servers] = count * (each - bare);
    if (chip.segment() == Segment::datacenter && count > chip.number(Field::chips_per_node).value_or(1)) {
        const double share = input("network_share");
        plan.items[network] = count * each * share / (1 - share);
    }
}

std::optional<Plan> Costing::owning(const Chip& chip, double count) const {
    const Quote quote = settings_.quote_for(chip);
    const std::optional<Usd> each = purchase_with_server(catalog_, chip);
    const std::optional<Energy> use = energy(chip, count);
    if (chip.availability() == Availability::rent || !use || (!each && !quote.purchase_usd)) {
        return std::nullopt;
    }
    Plan plan;
    if (quote.purchase_usd) {
        const Range quoted =
            Range::exactly(*quote.purchase_usd).including(quote.purchase_high_usd.value_or(*quote.purchase_usd));
        const double middle = std::midpoint(quoted.low, quoted.high);
        plan.items[chips] = middle * unit::usd;
        plan.price = {phrase("Quote for the fleet"), format_usd(middle), "",
                      quoted.width() > 0 ? phrase("your own; the middle of its range") : phrase("your own")};
        plan.price_spread = quoted.scaled(1 / middle);
    } else {
        add_purchase(chip, count, *each, plan);
    }
    plan.old_price = is_old(plan.as_of);
    const Usd hardware = plan.item(chips) + plan.item(servers);
    const Usd purchase = hardware + plan.item(network);
    const Usd recovered = purchase * std::max(1 - years() / input("life_years"), 0.0) * input("resale_share");
    const Usd power_bill = use->yearly / unit::kilowatt_hour * years() * input("electricity_usd_kwh") * unit::usd;
    plan.items[resale] = Usd{} - recovered;
    plan.items[capital] = (purchase + recovered) / 2 * input("cost_of_capital") * years();
    plan.items[electricity] = power_bill * (use->servers / use->facility);
    plan.items[cooling] = power_bill - plan.items[electricity];
    plan.items[maintenance] = hardware * input("maintenance_share") * years();
    plan.items[CostItem::migration] = migration(settings_.present_stack, chip);
    if (chip.segment() == Segment::datacenter) {
        const double months = period_ / unit::month;
        plan.items[space] = use->servers / unit::kilowatt * input("colocation_usd_kw_month") * months * unit::usd;
        plan.items[operations] = count / input("chips_per_engineer") * input("engineer_month_usd") * months * unit::usd;
    }
    return plan;
}

Plan Costing::rented(const Chip& chip, double count, const Offer& offer) const {
    // A reservation is paid for every hour of every term begun; other rents only while in use.
    const Seconds term = term_of(offer.kind);
    const Seconds paid = term > Seconds{} ? std::ceil(period_ / term - 1e-9) * term : time_in_use();
    return {.way = Plan::Way::rent,
            .items = {{rent, count * offer.usd * unit::usd_per_hour * paid},
                      {CostItem::migration, migration(settings_.present_stack, chip)}},
            .provider = offer.provider,
            .kind = offer.kind,
            .price = evidence_of(offer),
            .hourly_usd = offer.usd,
            .as_of = offer.as_of,
            .old_price = is_old(offer.as_of),
            .firm = offer.kind != PriceKind::spot && term <= period_ && !contains(data_.not_offers, offer.provider)};
}

std::vector<Plan> Costing::renting(const Chip& chip, double count) const {
    const std::optional<double> quoted = settings_.quote_for(chip).hourly_usd;
    std::vector<Plan> plans;
    if (quoted) {
        plans.push_back(rented(chip, count, {.provider = phrase("Your quote"), .usd = *quoted}));
        plans.back().price.note = phrase("your own");
    }
    for (const PriceKind kind :
         {PriceKind::on_demand, PriceKind::spot, PriceKind::reserved_1y, PriceKind::reserved_3y}) {
        for (const Offer* offer : allowed_offers(catalog_, chip, prices_, kind)) {
            if (!quoted || kind != PriceKind::on_demand) {
                plans.push_back(rented(chip, count, *offer));
            }
        }
    }
    sort_by_total(plans);
    return plans;
}

std::vector<Plan> Costing::hosted() const {
    std::vector<Plan> plans;
    for (const HostedOffer& offer : data_.hosted) {
        if (workload_.kind == WorkKind::serving && squashed(offer.model) == squashed(workload_.model.id)) {
            const Usd each = (workload_.input_tokens * offer.per_million_input +
                              workload_.output_tokens * offer.per_million_output) /
                             1e6;
            const Chip* chip = catalog_.chip(offer.chip);
            plans.push_back(
                {.way = Plan::Way::hosted,
                 .items = {{api, requests() * each}},
                 .provider = offer.provider,
                 .price = {offer.provider,
                           say("{} in, {} out", format_usd(offer.per_million_input / unit::usd),
                               format_usd(offer.per_million_output / unit::usd)),
                           offer.source,
                           phrase("for a million tokens") + (chip ? phrase("; runs on ") + chip->short_name : "")},
                 .as_of = offer.as_of,
                 .old_price = is_old(offer.as_of)});
        }
    }
    sort_by_total(plans);
    return plans;
}

std::optional<Plan> Costing::chosen(const Chip& chip, double count) const {
    const std::vector<Plan> rents = renting(chip, count);
    const Plan* rental = first_where(rents, [&](const Plan& plan) {
        return acquire_ == Acquire::cheapest ? plan.firm : plan.kind == PriceKind::on_demand;
    });
    if (acquire_ == Acquire::rent && rental) {
        return *rental;
    }
    std::optional<Plan> owned = owning(chip, count);
    const bool rent_wins =
        rental != nullptr && (!owned || (acquire_ == Acquire::cheapest && rental->total() < owned->total()));
    return rent_wins ? *rental : owned;
}

} // namespace ridgepoint
