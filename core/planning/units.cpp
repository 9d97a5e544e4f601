#include "core/planning/units.h"

#include "core/base/numbers.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr int cards_to_a_host = 4;

/// What a chip needs around it.
enum class Host { none, server, computer, board };

Host host_of(const CostModel& model, const Chip& chip, bool included) {
    if (included || chip.availability() == Availability::embedded) {
        return Host::none;
    }
    if (chip.segment() == Segment::edge) {
        return contains(model.data().market.add_in_modules, chip.catalog_id()) ? Host::board : Host::none;
    }
    return chip.segment() == Segment::datacenter ? Host::server : Host::computer;
}

/// Whether the figure, or the catalog's price, is of a whole machine.
bool is_whole(const Chip& chip, Field field) {
    return chip.fact(field) != nullptr && chip.fact(field)->whole_system;
}

/// Cards go into a host in any number. Chips on a baseboard come as a whole server.
std::vector<int> usual_sizes(const CostModel& model, const Chip& chip) {
    const Host host = host_of(model, chip, is_whole(chip, Field::list_price_usd));
    if (host == Host::none || host == Host::board) {
        return {1};
    }
    const Machine machine = model.data().estimator.machine_of(chip);
    std::vector sizes{host == Host::computer ? cards_to_a_host : machine.node};
    const bool cards =
        host == Host::computer || (!machine.sram && (!machine.has_fast_links() || machine.domain < machine.node));
    for (int chips = 1; cards && chips < sizes.front(); chips *= 2) {
        sizes.push_back(chips);
    }
    return sizes;
}

Usd host_price(const CostModel& model, Host host, int chips, Usd each) {
    const Usd computer = model.input("card_host_usd") * unit::usd;
    switch (host) {
    case Host::none:
        return {};
    case Host::board:
        return model.input("module_host_usd") * unit::usd;
    case Host::computer:
        return computer;
    case Host::server:
        break;
    }
    // The ratio comes from cheaper chips, and a server does not double in price when its chips do.
    const Catalog& catalog = model.data().catalog;
    const double ratio = catalog.facility_figure("server_cost_per_chip_cost").value;
    return std::max(computer, chips * std::min(each * (ratio - 1), catalog.policy.largest_server_share));
}

std::string date_of_price(const Catalog& catalog, const Chip& chip, const Fact& price) {
    const std::optional<double> year = chip.number(Field::release_year);
    return year && price.at_launch ? fmt::format("{:.0f}", *year) : catalog.source(price.source)->as_of;
}

/// The system priced from one chip's price. It stays unpriced where there is none.
System priced_from_chip(const CostModel& model, const Chip& chip, System system) {
    const std::optional<ChipPrice>& own = model.data().market.of(chip).own_price;
    const Fact* listed_price = chip.fact(Field::list_price_usd);
    if (!own && !listed_price) {
        return system;
    }
    const Usd each = own ? own->each : listed_price->number * unit::usd;
    const Host host = host_of(model, chip, own ? own->with_server : listed_price->whole_system);
    system.price = system.chips * each + host_price(model, host, system.chips, each);
    system.source = own ? std::string(own_source) : listed_price->source;
    system.as_of = own ? own->as_of : date_of_price(model.data().catalog, chip, *listed_price);
    system.note = host == Host::none ? ""
                                     : say("{} for each chip and {} for the host", format_usd(each / unit::usd),
                                           format_usd((*system.price - system.chips * each) / unit::usd));
    if (host != Host::none) {
        system.basis = PriceBasis::assumed;
    } else if (own) {
        system.basis = PriceBasis::quoted;
    } else {
        system.basis = listed_price->estimate ? PriceBasis::estimated : PriceBasis::listed;
    }
    return system;
}

System usual_system(const CostModel& model, const Chip& chip, int chips) {
    const bool alone = host_of(model, chip, is_whole(chip, Field::list_price_usd)) == Host::none;
    return {.name = alone ? chip.short_name : say("Host with {} × {}", chips, chip.short_name), .chips = chips};
}

} // namespace

std::optional<Watts> power_with_host(const CostModel& model, const Chip& chip, int chips) {
    const std::optional<double> each = chip.number(Field::tdp_w);
    if (!each) {
        return std::nullopt;
    }
    const Watts rated = chips * *each * unit::watt;
    const bool whole_machine = is_whole(chip, Field::tdp_w) ||
                               (chip.segment() != Segment::datacenter && is_whole(chip, Field::list_price_usd));
    switch (host_of(model, chip, whole_machine)) {
    case Host::none:
        return rated;
    case Host::board:
        return rated + chips * model.input("module_host_w") * unit::watt;
    case Host::computer:
        return rated +
               std::ceil(static_cast<double>(chips) / cards_to_a_host) * model.input("card_host_w") * unit::watt;
    case Host::server:
        break;
    }
    const char* ratio =
        chip.class_id() == "tpu" ? "server_power_per_chip_power_tpu" : "server_power_per_chip_power_gpu";
    return rated * model.data().catalog.facility_figure(ratio).value;
}

std::vector<SharedSystem> systems_of(const CostModel& model, const Chip& chip) {
    const Listings& listings = model.data().market.of(chip);
    if (chip.availability() == Availability::rent) {
        return {};
    }
    std::vector<SharedSystem> systems = listings.systems;
    std::erase_if(systems, [](const SharedSystem& system) { return system->standing != Standing::listed; });

    const auto is_listed_with_price = [](const SharedSystem& system) {
        return system->price && system->basis != PriceBasis::quoted;
    };
    const bool has_chip_price =
        listings.own_price || (chip.fact(Field::list_price_usd) != nullptr && !listings.only_own_systems);
    if (has_chip_price && std::ranges::none_of(systems, is_listed_with_price)) {
        if (std::ranges::all_of(systems, [](const SharedSystem& system) { return system->price.has_value(); })) {
            append(systems, mapped(usual_sizes(model, chip), [&](int chips) {
                       return std::make_shared<const System>(usual_system(model, chip, chips));
                   }));
        }

        for (SharedSystem& system : systems) {
            if (!system->price) {
                system = std::make_shared<const System>(priced_from_chip(model, chip, *system));
            }
        }
    }
    for (SharedSystem& system : systems) {
        if (system->price && !system->power) {
            System powered = *system;
            powered.power = power_with_host(model, chip, system->chips);
            system = std::make_shared<const System>(std::move(powered));
        }
    }
    std::erase_if(systems, [](const SharedSystem& system) { return !system->price || !system->power; });
    return systems;
}

SharedSystem quoted_system(const CostModel& model, const Chip& chip, const System* like, double chips, Usd price) {
    const auto count = static_cast<int>(std::min(chips, 1e9));
    const std::optional<Watts> power =
        like ? *like->power * (chips / like->chips) : power_with_host(model, chip, count);
    if (!power) {
        return nullptr;
    }
    const double to_an_enclosure =
        like ? static_cast<double>(like->chips) / like->enclosures : usual_sizes(model, chip).front();
    return std::make_shared<const System>(
        System{.name = phrase("Your quote"),
               .chips = count,
               .enclosures = static_cast<int>(std::ceil(count / to_an_enclosure)),
               .power = power,
               .power_source = like ? like->power_source : "",
               .power_estimated = like != nullptr && like->power_estimated,
               .cooling = like ? like->cooling : std::nullopt,
               .price = price,
               .basis = PriceBasis::quoted,
               .note = like && count % like->chips != 0
                           ? say("the cheapest listed system holds {}", counted(like->chips, "chip"))
                           : ""});
}

std::vector<SharedOffer> offers_of(const CostModel& model, const Chip& chip) {
    std::vector<SharedOffer> offers = model.data().market.of(chip).offers;
    if (const std::optional<double> quoted = model.procurement().quote_for(chip).hourly_usd) {
        std::erase_if(offers, [](const SharedOffer& offer) { return offer->kind == PriceKind::on_demand; });
        offers.push_back(std::make_shared<const Offer>(
            Offer{.provider = phrase("Your quote"), .per_chip = *quoted * unit::usd_per_hour, .any_size = true}));
    }
    return offers;
}

std::vector<int> sizes_of(const CostModel& model, const Chip& chip, const Offer& offer) {
    if (offer.chips) {
        return {*offer.chips};
    }
    const int node = model.data().estimator.machine_of(chip).node;
    std::vector sizes{chip.segment() == Segment::datacenter ? node : 1};
    if (offer.any_size) {
        for (const SharedOffer& other : model.data().market.of(chip).offers) {
            add_once(sizes, other->chips.value_or(sizes.front()));
        }
        // With nothing listed to go by, and for the very fleet that was typed in, the user's word stands.
        for (int chips = 1; model.data().market.of(chip).offers.size() <= 1 && chips < node; chips *= 2) {
            add_once(sizes, chips);
        }
        if (const double typed = model.procurement().quote_for(chip).count.value_or(node); typed < node) {
            add_once(sizes, static_cast<int>(typed));
        }
    }
    return sizes;
}

UnitShape shape_of_instance(const CostModel& model, const Chip& chip, int chips) {
    UnitShape shape = shape_of(model.data().estimator, chip, chips);
    if (shape.joins && contains(model.data().market.sliced_classes, chip.class_id())) {
        shape.linked = model.data().estimator.machine_of(chip).domain;
    }
    return shape;
}

} // namespace ridgepoint
