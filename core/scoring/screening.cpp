#include "core/scoring/screening.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <cmath>

namespace ridgepoint {
namespace {

void check_obtainable(const MetricContext& context, const Chip& chip, Eligibility& eligibility) {
    const Basis& basis = context.basis;
    if (!basis.unavailable_may_lead && !chip.availability()) {
        eligibility.add(Admission::out, phrase("is not known to be on offer"));
    } else if (!basis.unavailable_may_lead && chip.availability() == Availability::announced) {
        eligibility.add(Admission::out, phrase("is announced but cannot be had yet"));
    }
    if (!basis.legacy_may_lead && context.catalog.is_legacy(chip)) {
        eligibility.add(Admission::out, say("is a legacy part, from {}", *chip.number(Field::release_year)));
    }
    if (!context.costs.procurement().allows(*chip.segment())) {
        const auto wanted =
            mapped(context.costs.procurement().segments, [](Segment segment) { return lower(label_of(segment)); });
        eligibility.add(Admission::out,
                        say("is made for {} use, not {}", lower(label_of(*chip.segment())), listed(wanted, "or")));
    }
}

void check_limit(const MetricContext& context, const Limit& limit, const Chip& chip, Eligibility& eligibility) {
    const Metric& metric = context.metric(limit.metric);

    Figure figure = context.measure(metric, chip);
    // A fleet's range is wide, so it is held to its central figure; otherwise hardly any would be verified.
    figure.range = metric.needs_workload ? Range::exactly(figure.value) : figure.range;
    const std::string name = in_sentence(context.label(metric));
    const auto passes = [&](double value) { return limit.at_most ? value <= limit.value : value >= limit.value; };
    if (figure.presence == Presence::unknown) {
        eligibility.add(Admission::unverified, say("has no {} figure on record to check against the limit", name));
    } else if (figure.presence == Presence::unsupported) {
        if (!passes(0)) {
            eligibility.add(Admission::out, say("has no {}", name));
        }
    } else if (passes(figure.range.low) != passes(figure.range.high)) {
        eligibility.add(Admission::unverified,
                        say("has {} between {} and {}, either side of the limit", name,
                            format_value(metric, figure.range.low), context.with_unit(metric, figure.range.high)));
    } else if (!passes(figure.value)) {
        const std::string has = context.describe(metric, figure);
        const std::string bound = context.with_unit(metric, limit.value);
        std::string reason = limit.at_most ? say("has {} of {}, over the {} allowed", name, has, bound)
                                           : say("has {} of {}, short of the {} needed", name, has, bound);
        if (metric.adds_up && !limit.at_most) {
            reason += say(" ({} together would meet it)", counted(std::ceil(limit.value / figure.value), "chip"));
        }
        eligibility.add(Admission::out, reason);
    }
}

void check_country(const Requirements& requirements, const Chip& chip, Eligibility& eligibility) {
    const std::string& country = chip.text(Field::vendor_country);
    if (requirements.country.empty() || country == requirements.country) {
        return;
    }
    if (country.empty()) {
        eligibility.add(Admission::unverified, phrase("has no vendor's country on record"));
    } else {
        eligibility.add(Admission::out, say("comes from a vendor in {}, not {}", country, requirements.country));
    }
}

/// Scores have no options to go by, so they ask whether the chip could be had at all on the study's terms.
void check_supply(const CostModel& model, const Chip& chip, Eligibility& eligibility) {
    const Procurement& procurement = model.procurement();
    const Strings& providers = procurement.providers;
    const auto availability = chip.availability();
    const bool buys = procurement.allows(Way::buy);
    if (availability == Availability::rent && buys && !procurement.rents()) {
        eligibility.add(Admission::out, phrase("can only be rented"));
    }
    if (!buys && (availability == Availability::buy || availability == Availability::embedded)) {
        eligibility.add(Admission::out, phrase("cannot be rented"));
    }

    const auto& homes = model.data().catalog.policy.home_clouds;
    const auto home = homes.find(chip.vendor());
    const auto is_allowed = [&](const auto& offer) { return offer->is_own() || contains(providers, offer->provider); };
    if (providers.empty()) {
        return;
    }
    if (home != homes.end() && availability == Availability::rent) {
        if (!contains(providers, home->second)) {
            eligibility.add(Admission::out, say("is offered only by {}", home->second));
        }
    } else if (!buys && std::ranges::none_of(model.data().market.of(chip).offers, is_allowed)) {
        eligibility.add(Admission::unverified, say("has no offer from {} on record", listed(providers, "or", 3)));
    }
}

/// Unless the study is in that country, asks for its vendors, or has the user's own figures or price for it.
void check_home_market(const CostModel& model, const Requirements& requirements, const Chip& chip,
                       Eligibility& eligibility) {
    const Market& market = model.data().market;
    const Procurement& procurement = model.procurement();
    const Quote quote = procurement.quote_for(chip);
    const HomeMarket* home = market.home_market_of(chip);
    if (home && procurement.site.country != home->country && !contains(procurement.areas, home->area) &&
        requirements.country != home->vendor_country && !chip.own && !quote.purchase_usd && !quote.hourly_usd) {
        eligibility.add(Admission::out, say("is made for the home market of {}", market.country(home->country).label));
    }
}

/// A few boxes of desktop cards are a fair answer. More than an office can power are not, unless the study asks for
/// their segment or has a quote. Cameras' modules stand one to a place.
void check_made_for_fleets(const CostModel& model, const Option& option, Eligibility& eligibility) {
    const Procurement& procurement = model.procurement();
    const bool for_cameras =
        contains(std::array{WorkUnit::stream_year, WorkUnit::million_inferences}, model.work_unit());
    if (option.system() != nullptr && option.units > 1 && option.energy && option.energy->racks > 0 &&
        option.chip->segment() != Segment::datacenter && procurement.segments.empty() &&
        !procurement.quotes.contains(option.chip->id) && !for_cameras) {
        eligibility.add(Admission::out,
                        say("is not made for data centres, and the work takes {}", counted(option.units, "machine")));
    }
}

/// Training at scale needs a fast network, and servers of PCIe cards are seldom sold with one.
void check_network(const CostModel& model, const Option& option, Eligibility& eligibility) {
    constexpr double most_servers = 8;
    const Deployment* deployment = option.sized();
    if (deployment == nullptr || deployment->as<TrainingPerformance>() == nullptr || option.typed) {
        return;
    }
    const Estimator& estimator = model.data().estimator;
    const Machine machine = estimator.machine_of(*option.chip);
    // The assumed link is PCIe 4, in both directions. This takes in PCIe 5, which is twice as fast.
    const bool on_pcie = !machine.link_assumed && machine.link <= estimator.assumptions.link;
    if (on_pcie && machine.network_assumed && option.count > most_servers * machine.node) {
        eligibility.add(Admission::unverified,
                        say("has no network on record for a run on {}", counted(option.count, "chip")));
    }
}

void check_abilities(const Catalog& catalog, const Requirements& requirements, const Chip& chip,
                     Eligibility& eligibility) {
    if (requirements.must_train && chip.inference_only) {
        eligibility.add(Admission::out, phrase("is made for inference only"));
    }
    if (requirements.general_purpose && !catalog.class_of(chip).general_purpose) {
        eligibility.add(Admission::out, phrase("does not run general programs"));
    }
    if (const Framework* framework = with_id(catalog.frameworks, requirements.framework)) {
        if (const Support* support = catalog.support(chip, framework->id); !support) {
            eligibility.add(Admission::unverified, say("has no {} support on record", framework->label));
        } else if (support->level == SupportLevel::none) {
            eligibility.add(Admission::out, say("does not run {}", framework->label));
        }
    }
}

/// The requirements on the silicon itself, which hold even behind an API.
void check_figures_of(const MetricContext& context, const Requirements& requirements, const Chip& chip,
                      Eligibility& eligibility) {
    check_country(requirements, chip, eligibility);
    for (const Limit& limit : requirements.limits) {
        if (!context.metric(limit.metric).needs_workload) {
            check_limit(context, limit, chip, eligibility);
        }
    }
}

/// All that does not depend on a fleet.
Eligibility of_chip(const MetricContext& context, const Requirements& requirements, const Chip& chip) {
    Eligibility eligibility;
    check_obtainable(context, chip, eligibility);
    check_abilities(context.catalog, requirements, chip, eligibility);
    check_figures_of(context, requirements, chip, eligibility);
    check_home_market(context.costs, requirements, chip, eligibility);
    return eligibility;
}

bool is_on_cost(const Metric& metric) {
    return metric.needs_workload && metric.notation == Notation::money;
}

bool is_on_size_or_speed(const Metric& metric) {
    return metric.needs_workload && !is_on_cost(metric);
}

template <class Test>
void check_limits(const MetricContext& context, const Requirements& requirements, const Chip& chip, const Test& applies,
                  Eligibility& eligibility) {
    for (const Limit& limit : requirements.limits) {
        if (applies(context.metric(limit.metric))) {
            check_limit(context, limit, chip, eligibility);
        }
    }
}

} // namespace

Eligibility eligibility_of(const MetricContext& context, const Requirements& requirements, const Chip& chip) {
    Eligibility eligibility = of_chip(context, requirements, chip);
    if (!context.basis.any_supply_in_scores) {
        check_supply(context.costs, chip, eligibility);
    }
    const Option* option = context.option_of(chip);
    if (option && option->count > 0) {
        check_limits(context, requirements, chip, std::mem_fn(&Metric::needs_workload), eligibility);
    }
    if (option && option->deployment && option->deployment->outcome == Deployment::Outcome::infeasible) {
        eligibility.add(Admission::out, option->deployment->reason);
    }
    return eligibility;
}

Screen screen_for(const Metrics& metrics, const Basis& basis, const Requirements& requirements) {
    Screen screen{[&metrics, basis, requirements](const CostModel& model, const Chip& chip) {
        return of_chip({model.data().catalog, metrics, basis, model}, requirements, chip);
    }};
    const auto is_on_fleet = [&](const Limit& limit) { return with_id(metrics, limit.metric)->needs_workload; };
    if (!requirements.country.empty() || !std::ranges::all_of(requirements.limits, is_on_fleet)) {
        screen.api = [&metrics, basis, requirements](const CostModel& model, const HostedApi& api) {
            Eligibility eligibility;
            if (const Chip* chip = model.data().catalog.chip(api.chip)) {
                check_figures_of({model.data().catalog, metrics, basis, model}, requirements, *chip, eligibility);
            } else {
                eligibility.add(Admission::unverified,
                                phrase("runs on unknown chips, which cannot be checked against the limits on chips"));
            }
            return eligibility;
        };
    }
    const auto limits_where = [&](bool (*applies)(const Metric&)) -> decltype(Screen::cost) {
        if (std::ranges::none_of(requirements.limits,
                                 [&](const Limit& limit) { return applies(*with_id(metrics, limit.metric)); })) {
            return {};
        }
        return [&metrics, basis, requirements, applies](const CostModel& model, const Option& option,
                                                        Eligibility& eligibility) {
            // An API is measured by its option alone, so any chip serves to ask by.
            const Catalog& catalog = model.data().catalog;
            check_limits({.catalog = catalog, .metrics = metrics, .basis = basis, .costs = model, .only = &option},
                         requirements, option.chip ? *option.chip : catalog.chips.front(), applies, eligibility);
        };
    };
    screen.cost = limits_where(is_on_cost);
    screen.option = [limits = limits_where(is_on_size_or_speed)](const CostModel& model, const Option& option,
                                                                 Eligibility& eligibility) {
        check_made_for_fleets(model, option, eligibility);
        check_network(model, option, eligibility);
        if (limits) {
            limits(model, option, eligibility);
        }
    };
    return screen;
}

} // namespace ridgepoint
