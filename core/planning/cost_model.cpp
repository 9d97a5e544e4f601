#include "core/planning/cost_model.h"

#include "core/base/numbers.h"
#include "core/io/dates.h"

#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

using enum CostItem;

/// Assumption: over a share t of the time the load is at most t^(p - 1) of the peak, which gives a mean of 1/p.
std::vector<double> loads_for(const Load& load, double peak_to_average) {
    constexpr int levels = 48;
    if (load.shape != TrafficShape::flat || load.burst_factor > 1) {
        return load.hours();
    }
    if (peak_to_average == 1) {
        return {1};
    }
    std::vector<double> loads;
    loads.reserve(levels);
    for (int index = 0; index < levels; ++index) {
        const double level = index;
        // The mean over the level, so that the levels' mean is exact.
        loads.push_back((std::pow((level + 1) / levels, peak_to_average) - std::pow(level / levels, peak_to_average)) *
                        levels / peak_to_average);
    }
    return loads;
}

Load load_in(const Demand& demand) {
    if (const auto* traffic = std::get_if<Traffic>(&demand)) {
        return traffic->load;
    }
    const auto* runs = std::get_if<Runs>(&demand);
    return runs ? runs->load : Load{};
}

double mean_growth(const Load& load, double years) {
    double beyond = 0;
    for (std::size_t year = 1; static_cast<double>(year) < years; ++year) {
        beyond += (load.peak_in(year) - 1) * std::min(years - static_cast<double>(year), 1.0);
    }
    return 1 + beyond / years;
}

Seconds whole(Seconds step, Seconds time) {
    return std::max(std::ceil(time / step - 1e-9), 1.0) * step;
}

} // namespace

CostModel::CostModel(PlanningData data, CostSettings settings, Procurement procurement, Demand demand)
    : data_(data), settings_(std::move(settings)), procurement_(std::move(procurement)), demand_(std::move(demand)),
      country_(&data.market.country(procurement_.site.country)), utilisation_(input("utilisation_percent") / 100),
      load_(load_in(demand_)), loads_(loads_for(load_, input("peak_to_average"))),
      mean_load_(std::accumulate(loads_.begin(), loads_.end(), 0.0) / static_cast<double>(loads_.size()) /
                 load_.burst_factor),
      mean_growth_(mean_growth(load_, years())) {
    // Capacity is rented by the hour, so the hour with the burst needs all of it.
    const auto busiest = std::ranges::max_element(loads_);
    const double peak = *busiest;
    std::ranges::for_each(loads_, [this](double& load) { load /= load_.burst_factor; });
    *busiest = peak;
}

double CostModel::input(std::string_view id) const {
    if (const auto own = settings_.inputs.find(id); own != settings_.inputs.end()) {
        return own->second;
    }
    const CostInput* usual = with_id(data_.costs.inputs, id);
    return usual && usual->source.empty() ? usual->usual : input_in(data_.costs, *country_, id).usual;
}

Citation CostModel::citation(std::string_view id) const {
    const CostInput usual = input_in(data_.costs, *country_, id);
    Citation result{usual.label, format_exact(input(id))};
    if (settings_.inputs.contains(id)) {
        result.note = phrase("your own");
    } else if (usual.source.empty()) {
        result.note = phrase("an assumption");
    } else {
        result.source = usual.source;
        result.note =
            id == "electricity_usd_kwh" ? fmt::format("{}: {}", country_->label, country_->electricity.note) : "";
    }
    return result;
}

std::optional<double> CostModel::runs() const {
    const auto* job = std::get_if<Runs>(&demand_);
    return job ? std::optional(std::max(job->per_year * mean_growth_ * years(), 1.0)) : std::nullopt;
}

double CostModel::requests() const {
    const auto* traffic = std::get_if<Traffic>(&demand_);
    return traffic ? traffic->peak * mean_load_ * mean_growth_ * time_in_use() : 0;
}

const Tokens* CostModel::tokens() const {
    const auto* traffic = std::get_if<Traffic>(&demand_);
    return traffic && traffic->tokens ? &*traffic->tokens : nullptr;
}

double CostModel::output_tokens() const {
    return tokens() ? requests() * tokens()->output : 0;
}

const Items* CostModel::items() const {
    const auto* traffic = std::get_if<Traffic>(&demand_);
    return traffic && traffic->items ? &*traffic->items : nullptr;
}

std::optional<WorkUnit> CostModel::work_unit() const {
    if (items()) {
        return items()->unit;
    }
    return tokens() ? std::optional(WorkUnit::million_output_tokens) : std::nullopt;
}

double CostModel::work_done() const {
    if (!items()) {
        return output_tokens() / 1e6;
    }
    // A stream is provided for all year, whether or not it is in use.
    const bool by_stream = items()->unit == WorkUnit::stream_year;
    return (by_stream ? std::get<Traffic>(demand_).peak * mean_growth_ * period() : requests()) * items()->units_each;
}

bool CostModel::is_old(const std::string& date) const {
    return is_older(date, data_.catalog.as_of, data_.market.old_price_months);
}

double CostModel::busy_share(Seconds run) const {
    return runs() ? *runs() * run / period() : utilisation_ * mean_load_;
}

double CostModel::share_in_use(const Pool& pool, int unit_chips) const {
    double sum = 0;
    for (const double load : loads_) {
        sum += pool.units(unit_chips, load);
    }
    return sum / static_cast<double>(loads_.size()) / pool.units(unit_chips);
}

bool CostModel::is_housed(const Chip& chip, const System& system, double units) const {
    return chip.segment() == Segment::datacenter || units * system.power.value_or(Watts{}) > data_.costs.office_power;
}

Energy CostModel::energy(const Chip& chip, const System& system, double units, Use use) const {
    const bool housed = is_housed(chip, system, units);
    const double pue = housed ? input("pue") : 1;
    const Watts rated = units * *system.power;
    const Watts of_chips = units * system.chips * chip.number(Field::tdp_w).value_or(0) * unit::watt;
    double at_load = input("load_share");
    if (use.chip_draw && !settings_.inputs.contains("load_share") && rated > Watts{}) {
        at_load = std::lerp(at_load, *use.chip_draw, std::min(of_chips / rated, 1.0));
    }
    const double draw = input("idle_share") * std::max(use.powered - use.busy, 0.0) + at_load * use.busy;
    const Joules yearly = rated * draw * pue * unit::year;
    const Watts rack = procurement_.site.rack_kw ? *procurement_.site.rack_kw * unit::kilowatt : data_.costs.usual_rack;
    const double to_a_rack = std::max(std::floor(rack / (*system.power / system.enclosures)), 1.0);
    return {.chips = of_chips,
            .servers = rated,
            .facility = rated * pue,
            .racks = housed ? std::ceil(units * system.enclosures / to_a_rack) : 0,
            .yearly = yearly,
            .yearly_tonnes = yearly / unit::kilowatt_hour * country_->carbon.value / 1e6};
}

Usd CostModel::migration(const std::string& from_stack, const Chip& chip) const {
    if (from_stack.empty() || (from_stack == chip.text(Field::stack) && from_stack != "other")) {
        return {};
    }
    const Support* support = data_.catalog.support(chip, data_.catalog.frameworks.front().id);
    constexpr std::array by_level{"migration_high_months", "migration_high_months", "migration_medium_months",
                                  "migration_low_months"};
    return input(by_level.at(support ? static_cast<std::size_t>(support->level) : 0)) * input("engineer_month_usd") *
           unit::usd;
}

CostBreakdown CostModel::owning(const Chip& chip, const System& system, double units, Use use) const {
    // A run that outlasts the study's years keeps its cluster until it ends.
    const double kept = years() * std::max(use.busy, 1.0);
    const double count = units * system.chips;
    const bool housed = is_housed(chip, system, units);
    CostBreakdown cost{.paid_over = kept * unit::year};

    Usd hardware = units * *system.price;
    if (const double share = input("network_share"); housed && units > 1) {
        cost[network] = hardware * share / (1 - share);
    } else if (housed && system.basis == PriceBasis::quoted && system.enclosures > 1) {
        // A quote for several servers includes the network between them.
        cost[network] = hardware * share;
        hardware = hardware - cost[network];
    }
    const std::optional<double> list_price =
        system.basis == PriceBasis::quoted ? std::nullopt : chip.number(Field::list_price_usd);
    cost[chips] = list_price ? std::min(count * *list_price * unit::usd, hardware) : hardware;
    cost[servers] = hardware - cost[chips];

    const Usd recovered = cost.purchase() * std::max(1 - kept / input("life_years"), 0.0) * input("resale_share");
    const Energy drawn = energy(chip, system, units, use);
    const Usd power_bill = drawn.yearly / unit::kilowatt_hour * years() * input("electricity_usd_kwh") * unit::usd;
    cost[resale] = Usd{} - recovered;
    cost[capital] = (cost.purchase() + recovered) / 2 * input("cost_of_capital") * kept;
    cost[electricity] = power_bill * (drawn.servers / drawn.facility);
    cost[cooling] = power_bill - cost[electricity];
    cost[maintenance] = hardware * input("maintenance_share") * kept;
    cost[CostItem::migration] = migration(settings_.present_stack, chip);
    if (housed) {
        const double months = cost.paid_over / unit::month;
        cost[space] = drawn.servers / unit::kilowatt * input("colocation_usd_kw_month") * months * unit::usd;
        cost[operations] = count / input("chips_per_engineer") * input("engineer_month_usd") * months * unit::usd;
    }
    return cost;
}

Seconds CostModel::time_paid(const Offer& offer, double in_use, Seconds run) const {
    const std::optional<double> times = runs();
    const Seconds needed = times == 1.0 ? run : std::max(period(), times.value_or(0) * run);
    switch (offer.kind) {
    case PriceKind::reserved_1y:
    case PriceKind::reserved_3y:
        return whole(offer.term_years() * unit::year, needed);
    case PriceKind::capacity_block:
        return times ? *times * whole(unit::day, run) : period();
    case PriceKind::on_demand:
    case PriceKind::spot:
    case PriceKind::purchase:
        break;
    }
    return times ? *times * run : in_use * time_in_use();
}

CostBreakdown CostModel::renting(const Chip& chip, const Offer& offer, double count, double in_use, Seconds run) const {
    const Seconds paid = time_paid(offer, in_use, run);
    CostBreakdown cost{.paid_over = is_one_run() ? paid : period()};
    cost[rent] = count * offer.per_chip * paid;
    cost[CostItem::migration] = migration(settings_.present_stack, chip);
    if (offer.kind == PriceKind::capacity_block) {
        // Assumption: a block is booked for one run, or else for a year.
        cost.prepaid = cost[rent] / periods();
    }
    return cost;
}

Usd CostModel::input_price(const HostedApi& hosted) const {
    const double cached = tokens()->cached_share;
    return *hosted.input * (1 - cached) + hosted.cached_input.value_or(*hosted.input) * cached;
}

CostBreakdown CostModel::calling(const HostedApi& hosted) const {
    CostBreakdown cost{.paid_over = period()};
    cost[api] = items()
                    ? work_done() * (hosted.input.value_or(Usd{}) + hosted.output.value_or(Usd{}))
                    : requests() * (tokens()->input * input_price(hosted) + tokens()->output * *hosted.output) / 1e6;
    return cost;
}

} // namespace ridgepoint
