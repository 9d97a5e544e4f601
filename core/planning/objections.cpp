#include "core/planning/objections.h"

namespace ridgepoint {
namespace {

using Kind = Objection::Kind;
using Objections = std::vector<Objection>;

void check_limit(Objections& found, Kind kind, double need, std::optional<double> limit) {
    if (limit && need > *limit * (1 + 1e-9)) {
        found.push_back({kind, need, *limit});
    }
}

void check_site(const CostModel& model, const Option& option, Objections& found) {
    const Procurement& procurement = model.procurement();
    const Site& site = procurement.site;
    const System& system = *option.system();
    const Watts each = *system.power / system.enclosures;
    if (!procurement.systems.empty() && system.basis != PriceBasis::quoted &&
        !contains(procurement.systems, system.id)) {
        found.push_back({Kind::system});
    }
    check_limit(found, Kind::site_power, option.energy->facility / unit::kilowatt, site.kw);
    if (option.energy->racks > 0) {
        check_limit(found, Kind::rack_power, each / unit::kilowatt, site.rack_kw);
        check_limit(found, Kind::racks, option.energy->racks, site.racks);
    }
    const bool needs_liquid =
        system.cooling ? system.cooling == Cooling::liquid : each > air_cooling_limit(model.data().catalog);
    if (needs_liquid && site.cooling == Cooling::air) {
        found.push_back({Kind::cooling});
    }
}

void check_api(const CostModel& model, const HostedApi& api, Objections& found) {
    const Procurement& procurement = model.procurement();
    const Strings& providers = procurement.providers;
    if (!providers.empty() && !contains(providers, api.provider) &&
        !contains(providers, model.data().market.seller_of(api))) {
        found.push_back({Kind::provider});
    }
    if (!procurement.areas.empty()) {
        found.push_back({Kind::area_unknown});
    }
    if (api.standing == Standing::withdrawn) {
        found.push_back({Kind::withdrawn});
    }
    if (const Items* items = model.items()) {
        if (items->has_deadline) {
            found.push_back({Kind::speed_unknown});
        }
        if (items->larger_than_usual) {
            found.push_back({Kind::other_size});
        }
        return;
    }
    if (!api.speed || !api.speed->first_token) {
        found.push_back({Kind::speed_unknown});
    }
    if (api.speed) {
        const Tokens& targets = *model.tokens();
        check_limit(found, Kind::slow_tokens, 1.0 / api.speed->tokens / unit::millisecond,
                    targets.each_within / unit::millisecond);
        check_limit(found, Kind::slow_first_token, api.speed->first_token.value_or(Seconds{}) / unit::millisecond,
                    targets.first_within / unit::millisecond);
    }
}

void check_typed_fleet(const CostModel& model, const Option& option, Objections& found) {
    const Deployment& deployment = *option.deployment;
    if (deployment.outcome == Deployment::Outcome::infeasible) {
        found.push_back({Kind::not_sized});
    } else if (const auto* runs = std::get_if<Runs>(&model.demand())) {
        check_limit(found, Kind::late, option.run_time() / unit::day, runs->deadline / unit::day);
    } else {
        check_limit(found, Kind::too_few, deployment.needed, option.count);
    }
}

void check_device(const CostModel& model, const Option& option, Objections& found) {
    const Personal& wanted = *model.personal();
    if (!option.sized()) {
        found.push_back({Kind::not_sized});
        return;
    }
    if (!is_part_of(model.data().estimator, *option.chip, wanted.device)) {
        found.push_back({Kind::other_device});
    }
    if (const PerSecond speed = option.sized()->rate_per_chip; speed < wanted.least_speed) {
        found.push_back({Kind::slow_reply, speed / unit::per_second, wanted.least_speed / unit::per_second});
    }
    check_limit(found, Kind::slow_first_token, option.sized()->as<DevicePerformance>()->first_token / unit::millisecond,
                wanted.first_within / unit::millisecond);
}

} // namespace

Watts air_cooling_limit(const Catalog& catalog) {
    return catalog.facility_figure("rack_power_air").value * unit::kilowatt;
}

Objections objections_to(const Procurement& procurement, const Offer& offer) {
    Objections found;
    // The user's own quote is from whomever they deal with, and for wherever they asked.
    const bool own = offer.is_own();
    const bool named = contains(procurement.providers, offer.provider);
    if (!own && !procurement.providers.empty() && !named) {
        found.push_back({Kind::provider});
    }
    if (!procurement.areas.empty() && !contains(procurement.areas, offer.area)) {
        if (!offer.area.empty()) {
            found.push_back({Kind::area});
        } else if (!own) {
            found.push_back({Kind::area_unknown});
        }
    }
    const std::array by_standing{std::pair(Standing::estimate, Kind::estimate),
                                 std::pair(Standing::out_of_stock, Kind::out_of_stock),
                                 std::pair(Standing::host_extra, Kind::host_extra)};
    for (const auto& [standing, kind] : by_standing) {
        if (offer.standing == standing) {
            found.push_back({kind});
        }
    }
    if (offer.standing == Standing::marketplace && !procurement.marketplaces && !named) {
        found.push_back({Kind::marketplace});
    }
    return found;
}

Objections objections_to(const CostModel& model, const Option& option) {
    const Procurement& procurement = model.procurement();
    Objections found;
    if (option.sized() != nullptr && !option.sized()->software_on_record) {
        found.push_back({Kind::no_software});
    }
    if (model.personal()) {
        check_device(model, option, found);
        return found;
    }
    if (!procurement.allows(option.way)) {
        found.push_back({Kind::way});
    }
    if (option.offer()) {
        append(found, objections_to(procurement, *option.offer()));
    } else if (option.system()) {
        check_site(model, option, found);
    } else {
        check_api(model, *option.api(), found);
    }
    if (option.typed && option.deployment) {
        check_typed_fleet(model, option, found);
    }
    check_limit(found, Kind::upfront_budget, option.cost->upfront() / unit::usd, procurement.upfront_budget_usd);
    check_limit(found, Kind::yearly_budget, option.yearly() / unit::usd, procurement.yearly_budget_usd);
    return found;
}

} // namespace ridgepoint
