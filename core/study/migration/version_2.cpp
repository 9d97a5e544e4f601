#include "core/study/migration/version_2.h"

#include "core/base/numbers.h"

namespace ridgepoint {
namespace {

Offer offer_from_price(const Reader& entry, const std::string& chip_id) {
    entry.allow_keys({"provider", "kind", "usd", "chips", "with_server", "offer", "region", "as_of", "source", "beside",
                      "area", "power_kw", "cooling"});
    const Pricing pricing = *listed_pricing(entry["kind"].one_of(listed_pricing_ids()));
    const int chips = entry["chips"].integer_or(1, offer_sizes);
    const bool beside = entry["beside"].flag_or();
    const bool with_server = entry["with_server"].flag_or();
    // Other prices held for any number of chips.
    const bool has_size = beside || (chips > 1 && (pricing.way != Way::buy || with_server));
    Offer offer = own_offer(chip_id, pricing, has_size ? std::optional(chips) : std::nullopt,
                            entry["usd"].number(price_range(pricing)) * (has_size ? chips : 1));
    offer.provider = entry["provider"].text();
    offer.name = entry["offer"].text_or();
    offer.region = entry["region"].text_or();
    offer.area = entry["area"].text_or();
    offer.as_of = entry["as_of"].text();
    offer.replaces_catalog = !beside;
    const std::optional<double> power = entry["power_kw"].optional_number(system_kilowatts);
    const std::optional<Cooling> cooling = entry["cooling"].optional_choice<Cooling>();
    if (auto* system = std::get_if<System>(&offer.details)) {
        system->host_included = beside || with_server;
        system->power = power ? std::optional(without_noise(*power) * unit::kilowatt) : std::nullopt;
        system->power_source = power ? own_source : "";
        system->cooling = cooling;
    }
    return offer;
}

/// The fewest chips that a quote with no count was for.
double chips_needed(const Scenario& scenario, const Chip& chip, const Estimator& estimator) {
    double chips = 0;
    for (const Workload& workload : scenario.workloads) {
        const Deployment sized = smallest_deployment(estimator, workload, chip, scenario.procurement.confidence);
        chips += sized.sized() ? sized.count() : 0;
    }
    return std::clamp(chips, offer_sizes.low, offer_sizes.high);
}

void migrate_quote(const Reader& quote, const Chip& chip, const Estimator& estimator, Scenario& scenario,
                   Strings& notices) {
    constexpr Range fleet_prices{0.01, 1e12};
    quote.allow_keys({"count", "purchase_usd", "purchase_high_usd", "hourly_usd"});
    const std::optional<double> count = quote["count"].optional_number(offer_sizes, true);
    const std::optional<double> price = quote["purchase_usd"].optional_number(fleet_prices);
    const std::optional<double> high = quote["purchase_high_usd"].optional_number(fleet_prices);
    const auto add = [&](Offer offer) {
        offer.name = phrase("Your quote");
        offer.replaces_catalog = true;
        scenario.offers.edit([&](std::vector<Offer>& offers) { offers.push_back(std::move(offer)); });
    };
    if (const std::optional<double> hourly = quote["hourly_usd"].optional_number({1e-6, 1e6})) {
        add(own_offer(chip.id, pricing::on_demand, {}, *hourly));
    }
    if (count && (!price || scenario.workloads.empty())) {
        scenario.fleets.chips[chip.id] = *count;
    }
    if (!price && !high) {
        return;
    }
    const Range range = Range::exactly(price.value_or(high.value_or(0))).including(high.value_or(price.value_or(0)));
    const double chips = count.value_or(chips_needed(scenario, chip, estimator));
    if (!count) {
        add_once(notices,
                 say("The quote for {} names no number of chips, so it is now an offer of {}. Check that it is right.",
                     chip.short_name, counted(chips, "chip")));
    }
    Offer fleet = own_offer(chip.id, pricing::purchase, static_cast<int>(chips), range.low);
    fleet.max_units = 1;
    if (range.width() > 0) {
        std::get<System>(fleet.details).highest_price = without_noise(range.high) * unit::usd;
    }
    add(std::move(fleet));
}

/// An extreme volume comes to a peak that a study could not state.
Workload at_valid_peak(const Workload& stated) {
    Workload workload = stated.at_peak();
    for (const NumberInput& input : workload.numbers()) {
        if (const double value = *workload.number(input.id); value > 0 && value != stated.number(input.id)) {
            workload.set_number(input.id, std::clamp(value, input.valid.low, input.valid.high));
        }
    }
    return workload;
}

/// In use for that share of a day's hours, and off for the rest.
std::vector<double> hours_on(double share) {
    constexpr std::size_t hours = 100;
    std::vector<double> on(hours);
    for (std::size_t hour = 0; hour < hours; ++hour) {
        on[hour] = std::clamp(without_noise(share * hours) - static_cast<double>(hour), 0.0, 1.0);
    }
    return on;
}

} // namespace

void update_workload(Node& workload, bool is_old) {
    const Node* kind = workload.find("kind");
    if (const Node* model = workload.find("vision_model");
        model != nullptr && kind != nullptr && kind->text() == "vision") {
        const Node name = *model;
        workload.remove("vision_model");
        if (name.kind() != Node::Kind::null) {
            workload.remove("model");
            workload.add("model", name);
        }
    } else if (is_old && kind != nullptr && kind->text() == "serving") {
        for (const char* technique : {"speculation", "disaggregation"}) {
            if (const Node* stated = workload.find(technique);
                stated == nullptr || stated->kind() == Node::Kind::null) {
                workload.remove(technique);
                workload.add(technique, "off");
            }
        }
    }
}

std::vector<Offer> offers_from_prices(const Reader& chip) {
    return mapped(chip["prices"].items(),
                  [id = chip["id"].text()](const Reader& price) { return offer_from_price(price, id); });
}

void migrate_quotes(const Reader& entry, const Catalog& catalog, const Estimator& estimator, Scenario& scenario,
                    Strings& notices) {
    std::set<std::string> seen;
    for (const char* home : {"procurement", "costs"}) {
        for (const Reader& quote : entry[home]["quotes"].members()) {
            const Chip* chip = catalog.chip(quote.key());
            if (!chip) {
                quote.refuse(phrase("is not a chip's id"));
            }
            if (seen.insert(chip->id).second) {
                migrate_quote(quote, *chip, estimator, scenario, notices);
            }
        }
    }
}

void migrate_load(const Reader& cost_inputs, Scenario& scenario, Strings& notices) {
    const double in_use = cost_inputs["utilisation_percent"].not_null().number_or(100, {1, 100}) / 100;
    const double peak_to_average = cost_inputs["peak_to_average"].not_null().number_or(1, {1, 20});
    for (Workload& workload : scenario.workloads) {
        Load& load = workload.load;
        const bool is_flat = load.shape == TrafficShape::flat && load.burst_factor == 1;
        if (const double share = in_use / (is_flat ? peak_to_average : 1); share < 1 && workload.has_traffic()) {
            // A volume stays as it was stated, so its peak is fixed first.
            workload = at_valid_peak(workload);
            load = load.with_mean(load.mean_share() * share);
            add_once(notices,
                     phrase("The study's utilisation is now a traffic shape with the same peak and the same average. "
                            "At least one replica runs in every hour that has traffic."));
        }
    }
    if (Load& load = scenario.fleets.load; scenario.workloads.empty() && in_use / peak_to_average < 1) {
        load = peak_to_average == 1 ? Load{TrafficShape::hourly, hours_on(in_use)}
                                    : load.with_mean(in_use / peak_to_average);
    }
}

} // namespace ridgepoint
