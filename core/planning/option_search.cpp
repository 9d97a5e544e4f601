#include "core/planning/option_search.h"

#include "core/planning/objections.h"
#include "core/planning/units.h"

#include <cmath>

namespace ridgepoint {
namespace {

struct Instance {
    SharedOffer offer;
    int chips;
};

/// Of the offers that differ only in region and price, the cheapest.
std::vector<Instance> instances_of(const CostModel& model, const Chip& chip) {
    std::map<std::tuple<std::string_view, PriceKind, int, std::vector<Objection::Kind>>, SharedOffer> cheapest;
    const std::vector<SharedOffer> offers = offers_of(model, chip);
    for (const SharedOffer& offer : offers) {
        const auto kinds = mapped(objections_to(model.procurement(), *offer), &Objection::kind);
        for (const int chips : sizes_of(model, chip, *offer)) {
            SharedOffer& kept = cheapest[{offer->provider, offer->kind, chips, kinds}];
            if (!kept || offer->per_chip < kept->per_chip) {
                kept = offer;
            }
        }
    }
    return mapped(cheapest, [](const auto& entry) { return Instance{entry.second, std::get<int>(entry.first)}; });
}

class ChipSearch {
public:
    ChipSearch(const CostModel& model, const Chip& chip, Deployments& deployments, const Repricing& repricing)
        : model_(model), chip_(chip), deployments_(deployments), repricing_(repricing),
          quote_(model.procurement().quote_for(chip)) {}

    std::vector<Option> run() {
        const std::vector<SharedSystem> systems = systems_of(model_, chip_);
        const std::vector<Instance> instances = instances_of(model_, chip_);
        std::map<int, UnitShape> bought;
        std::map<int, UnitShape> rented;
        std::vector<UnitShape> shapes;
        for (const SharedSystem& system : systems) {
            if (!bought.contains(system->chips)) {
                add_once(shapes, bought[system->chips] = shape_of(model_.data().estimator, chip_, system->chips));
            }
        }
        for (const Instance& instance : instances) {
            if (!rented.contains(instance.chips)) {
                add_once(shapes, rented[instance.chips] = shape_of_instance(model_, chip_, instance.chips));
            }
        }
        deployments_.prepare(chip_, shapes);

        for (const SharedSystem& system : systems) {
            if (std::optional<Option> option = fleet_in(bought.at(system->chips))) {
                buy(std::move(*option), system);
            }
        }
        if (quote_.purchase_usd && chip_.availability() != Availability::rent) {
            take_purchase_quote();
        }
        for (const Instance& instance : instances) {
            if (std::optional<Option> option = fleet_in(rented.at(instance.chips))) {
                rent(std::move(*option), instance);
            }
        }
        if (options_.empty()) {
            Option option = fleet_of_any_size();
            const bool has_fleet = option.count > 0 && (!option.deployment ||
                                                        option.deployment->outcome != Deployment::Outcome::infeasible);
            option.objections = {{has_fleet ? Objection::Kind::unpriced : Objection::Kind::not_sized}};
            if (option.sized() != nullptr && !option.sized()->software_on_record) {
                option.objections.push_back({Objection::Kind::no_software});
            }
            options_.push_back(std::move(option));
        }
        return std::move(options_);
    }

private:
    /// Nothing where such units cannot do the work. A typed fleet is costed regardless, unless its time is unknown.
    std::optional<Option> fleet_in(UnitShape shape) {
        Option option{.chip = &chip_, .typed = quote_.count.has_value()};
        if (option.typed) {
            option.units = std::ceil(*quote_.count / shape.chips);
            option.count = option.units * shape.chips;
            option.count_range = Range::exactly(option.count);
            option.deployment = deployments_.on(chip_, shape, option.count);
            return !model_.runs() || option.sized() ? std::optional(option) : std::nullopt;
        }
        option.deployment = deployments_.on(chip_, shape);
        return option.sized() ? std::optional(as_sized(std::move(option))) : std::nullopt;
    }

    Option fleet_of_any_size() {
        const double typed = quote_.count.value_or(0);
        Option option{.chip = &chip_,
                      .count = typed,
                      .count_range = Range::exactly(typed),
                      .typed = typed > 0,
                      .deployment = deployments_.smallest(chip_, quote_.count)};
        return option.sized() && !option.typed ? as_sized(std::move(option)) : option;
    }

    static Option as_sized(Option option) {
        option.units = option.deployment->units();
        option.count = option.deployment->count();
        option.count_range = option.deployment->unit_range.scaled(option.deployment->shape.chips);
        return option;
    }

    /// The quote is for the very fleet that would otherwise be bought, and takes the place of every listed system.
    void take_purchase_quote() {
        const auto order = [](const Option& option) {
            return std::pair(std::ranges::count_if(option.objections,
                                                   [](const Objection& each) {
                                                       return each.kind != Objection::Kind::upfront_budget &&
                                                              each.kind != Objection::Kind::yearly_budget;
                                                   }),
                             option.total());
        };
        const std::optional<Option> listed =
            options_.empty() ? std::nullopt : std::optional(std::ranges::min(options_, {}, order));
        Option option = listed && !listed->typed ? *listed : fleet_of_any_size();
        if (option.count == 0 || (model_.runs() && option.sized() == nullptr)) {
            return;
        }
        if (const SharedSystem system =
                quoted_system(model_, chip_, listed ? listed->system() : nullptr, option.count, quote_.purchase())) {
            options_.clear();
            option.units = 1;
            buy(std::move(option), system);
        }
    }

    double factor_for(Way way) const {
        return repricing_.contender == &chip_ && repricing_.way == way ? repricing_.factor : 1;
    }

    Use use_of(const Option& option) const {
        return {.busy = model_.busy_share(option.run_time()), .chip_draw = option.chip_draw()};
    }

    void buy(Option option, SharedSystem system) {
        if (const double factor = factor_for(Way::buy); factor != 1) {
            System repriced = *system;
            *repriced.price *= factor;
            system = std::make_shared<const System>(std::move(repriced));
        }
        option.cost = model_.owning(chip_, *system, option.units, use_of(option));
        option.energy = model_.energy(chip_, *system, option.units, use_of(option));
        option.listing = std::move(system);
        add(std::move(option));
    }

    void rent(Option option, Instance instance) {
        option.way = way_of(instance.offer->kind);
        if (const double factor = factor_for(option.way); factor != 1) {
            Offer repriced = *instance.offer;
            repriced.per_chip *= factor;
            instance.offer = std::make_shared<const Offer>(std::move(repriced));
        }
        const Pool pool = option.typed
                              ? Pool{.replicas = option.units, .replica_chips = static_cast<double>(instance.chips)}
                              : option.deployment->pool;
        const double in_use = model_.share_in_use(pool, instance.chips);
        option.cost = model_.renting(chip_, *instance.offer, option.count, in_use, option.run_time());
        if (const std::optional<Watts> power = power_with_host(model_, chip_, instance.chips)) {
            // What is handed back, or lies unused in a provider's hall, is not the user's to power.
            Use use = use_of(option);
            use.powered = model_.runs() ? use.busy : in_use * (model_.time_in_use() / model_.period());
            option.energy = model_.energy(chip_, {.chips = instance.chips, .power = power}, option.units, use);
        }
        option.listing = std::move(instance.offer);
        add(std::move(option));
    }

    void add(Option option) {
        option.objections = objections_to(model_, option);
        options_.push_back(std::move(option));
    }

    const CostModel& model_;
    const Chip& chip_;
    Deployments& deployments_;
    const Repricing& repricing_;
    Quote quote_;
    std::vector<Option> options_;
};

} // namespace

std::vector<Option> options_on(const CostModel& model, const Chip& chip, Deployments& deployments,
                               const Repricing& repricing) {
    if (model.personal()) {
        Option option{.chip = &chip, .deployment = deployments.on(chip, {})};
        option.objections = objections_to(model, option);
        return {option};
    }
    return ChipSearch(model, chip, deployments, repricing).run();
}

std::vector<Option> hosted_options(const CostModel& model, const Repricing& repricing) {
    std::vector<Option> options;
    const std::string wanted = model.tokens() ? squashed(model.tokens()->model) : "";
    const auto does_the_work = [&](const HostedApi& api) {
        if (const Items* items = model.items()) {
            return api.task == items->api_task && contains(items->api_names, api.model_key);
        }
        return !wanted.empty() && api.model_key == wanted && api.input && api.output;
    };
    for (const auto& api : model.data().market.apis) {
        if (does_the_work(*api)) {
            Option option{.chip = model.data().catalog.chip(api->chip),
                          .way = Way::api,
                          .listing = api,
                          .cost = model.calling(*api)};
            (*option.cost)[CostItem::api] *=
                repricing.way == Way::api && repricing.provider == api->provider ? repricing.factor : 1;
            option.objections = objections_to(model, option);
            options.push_back(std::move(option));
        }
    }
    return options;
}

} // namespace ridgepoint
