#include "core/report/wording/plan_caveats.h"

#include "core/base/numbers.h"
#include "core/io/dates.h"
#include "core/market/price_citations.h"
#include "core/report/wording/finding_words.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan_labels.h"
#include "core/report/wording/technique_words.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

Strings notes_on_purchase(const CostModel& model, const Allocation& bought) {
    const Procurement& procurement = model.procurement();
    const System& system = *bought.offer->system();
    const std::string& name = bought.chip->short_name;
    Strings notes;
    if (!procurement.areas.empty() && procurement.site.country.empty()) {
        notes.push_back(say("No site was named, so owning is costed at the power price of {}, not of {}.",
                            model.country().label, listed(procurement.areas, "or")));
    }
    if (is_for_desktops(*bought.chip) && bought.chips() > 1) {
        notes.push_back(
            say("{} is made for desktops. Check that its licence, warranty and cooling suit a server.", name));
    }
    if (system.basis == PriceBasis::assumed) {
        notes.push_back(
            say("The price of the {} system is an assumption, of {}. Get a quote.", name, bought.offer->note));
    } else if (system.basis == PriceBasis::estimated) {
        notes.push_back(
            say("The price of the {} system is a published estimate, not a list price. Get a quote.", name));
    }
    if (!system.cooling && procurement.site.cooling == Cooling::air && model.is_housed(*bought.chip)) {
        notes.push_back(say("The listing for {} does not say how it is cooled. Check that air is enough.", name));
    }
    return notes;
}

/// What its listing leaves to be checked.
Strings notes_on_offer(const CostModel& model, const Allocation& allocation) {
    const Offer& offer = *allocation.offer;
    Strings notes = offer.system() ? notes_on_purchase(model, allocation) : Strings();
    if (offer.rental() != nullptr && !offer.chips && !offer.is_own()) {
        notes.push_back(say("{} states no instance size for {}, so the chip's usual server is assumed.", offer.provider,
                            name_of(allocation)));
    }
    if (const HostedApi* api = offer.api()) {
        notes.push_back(say(
            "Check the rate limits of {}, its precision and where it keeps your data. {}", name_of(allocation),
            api->speed ? phrase("Its speed was measured on other prompts.") : phrase("No speed is published for it.")));
    }
    if (model.is_old(offer.as_of)) {
        notes.push_back(
            say("The price of {} dates from {}, and may be out of date.", name_of(allocation), offer.as_of));
    }
    return notes;
}

/// Prices move fast, so the reader hears what the same would cost at the cheapest price that is clearly newer.
std::string note_on_newer_price(const WorkloadPlan& workload_plan) {
    constexpr int months_apart = 3;
    const Option& recommended = *workload_plan.recommended();
    const Option* newer = first_where(workload_plan.options, [&](const Option& option) {
        return option.eligible() && option.is_like(recommended) && !option.as_of().empty() &&
               is_older(recommended.as_of(), option.as_of(), months_apart);
    });
    if (!newer) {
        return {};
    }
    const std::string sentence =
        say("The price of {} is an old one. The cheapest newer price ({}, {}) would make it {}",
            contender_name(recommended), citation_of(*newer->offer).label, newer->as_of(),
            cost_phrase(workload_plan.model, newer->total()));
    const Option* runner_up = workload_plan.runner_up();
    return runner_up != nullptr && runner_up->total() < newer->total()
               ? say("{}, which is more than {}.", sentence, fleet_name(*runner_up))
               : sentence + ".";
}

Strings notes_on_estimate(const Workload& workload, const Deployment& deployment) {
    Strings notes;
    if (const std::string used = techniques_used(deployment); !used.empty()) {
        notes.push_back(say("The count relies on {}.", used));
    }
    if (const auto* run = deployment.as<TrainingPerformance>()) {
        notes.push_back(
            run->goodput < 0.9995
                ? say("Times are for tuned software, with {:.1f}% of the time lost to failures and restarts.",
                      100 * (1 - run->goodput))
                : phrase("Times are for tuned software, with next to no time allowed for failures and restarts."));
    }
    if (const auto* work = workload.as<Serving>()) {
        append(notes, notes_on_serving(*work));
    }
    notes.push_back(offload_caveat(deployment));
    return notes;
}

Strings notes_on_workload(const StudyResults& results, const WorkloadPlan& workload_plan) {
    const Option& recommended = *workload_plan.recommended();
    if (!recommended.cost) {
        return {say("{} runs on a device with {}, which the plan does not price.", workload_plan.name,
                    fleet_name(recommended))};
    }
    if (!recommended.host.empty()) {
        return {say("{} runs in the idle hours of {}, so it must pause when that traffic rises.", workload_plan.name,
                    recommended.host)};
    }
    // Where workloads share a server, one of them alone cannot move to another price.
    Strings notes{results.has_several_workloads() ? "" : note_on_newer_price(workload_plan)};
    for (const Allocation* each : recommended.allocations()) {
        append(notes, notes_on_offer(workload_plan.model, *each));
    }
    return notes;
}

/// Those on the other options, and on the estimate, which would swamp a plan of several workloads.
Strings notes_on_options(const StudyResults& results) {
    const Option* recommended = results.shown().recommended();
    Strings notes;
    for (const Option* option : results.best_per_chip()) {
        if (const double typed = option->typed ? *results.study.fleets.of(*option->chip) : 0;
            option->typed && typed < option->count) {
            notes.push_back(say("You typed {} for {}. It comes in units of {}, so {} are costed.",
                                counted(typed, "chip"), option->chip->short_name, option->count / option->units,
                                format_exact(option->count)));
        }
    }
    if (const Option* api = results.shown().best_on(nullptr); recommended != nullptr && api != nullptr &&
                                                              api->has(Objection::Kind::way) &&
                                                              api->total() >= recommended->total()) {
        notes.push_back(say("For reference, {} would cost {}. The study does not allow hosted APIs.", fleet_name(*api),
                            cost_phrase(results.costs(), api->total())));
    }
    if (recommended != nullptr && recommended->sized() != nullptr) {
        append(notes, notes_on_estimate(*results.study.workload(), *recommended->sized()));
    }
    // That a far more expensive option is not eligible is no caveat.
    for (const Option* option : results.best_per_chip()) {
        notes.push_back(
            recommended == nullptr || option->total() < 2 * recommended->total() ? exclusion_of(results, *option) : "");
    }
    return notes;
}

Strings notes_on_the_future(const StudyResults& results) {
    Strings notes;
    for (const WorkloadPlan& each : results.plan->workloads) {
        if (const TrafficShape shape = each.model.load().shape;
            shape == TrafficShape::business_hours || shape == TrafficShape::consumer) {
            notes.emplace_back(phrase("The traffic's daily shape is an assumption, with every day alike."));
        }
    }
    if (const double fall = results.costs().input("price_fall_per_year"); fall > 0) {
        notes.push_back(say("Prices are assumed to fall by {} a year.", format_percent(fall)));
    } else if (!results.plan->is_steady()) {
        notes.emplace_back(phrase("Prices are assumed to stay as they are, and the chips to stay on sale."));
    }
    return notes;
}

} // namespace

bool is_for_desktops(const Chip& chip) {
    return (chip.segment() == Segment::workstation || chip.segment() == Segment::client) &&
           chip.availability() != Availability::embedded;
}

std::string on_rented_capacity(const StudyResults& results) {
    struct Rented {
        double chips = 0;
        double units = 0;
    };
    std::map<std::pair<std::size_t, std::string>, Rented> rented; // By year and provider.
    for (const Order& order : results.plan->orders) {
        for (std::size_t year = order.charge.year; year < results.plan->years.size(); ++year) {
            if (order.offer && order.offer->rental() != nullptr && !order.offer->is_own() &&
                order.charge.share_in(year) > 0) {
                Rented& sum = rented[{year, order.offer->provider}];
                sum = {sum.chips + order.chips(), sum.units + order.units};
            }
        }
    }
    const auto most = std::ranges::max_element(rented, {}, [](const auto& each) { return each.second.chips; });
    if (most == rented.end() || most->second.units <= 1) {
        return {};
    }
    const auto& [year, provider] = most->first;
    const Strings& areas = results.study.procurement.areas;
    const std::string chips = counted(most->second.chips, "chip");
    const std::string supply = areas.empty() ? chips : say("{} in {}", chips, listed(areas, "or", 2));
    return year > 0 ? say("Confirm that {} can supply {} at the peak of year {}.", provider, supply, year + 1)
                    : say("Confirm that {} can supply {}.", provider, supply);
}

Strings plan_caveats(const StudyResults& results) {
    const Plan& plan = *results.plan;
    Strings notes;
    for (std::size_t index = 0; results.has_several_workloads() && index < plan.workloads.size(); ++index) {
        notes.push_back(plan.workloads[index].is_left_out() ? left_out_sentence(results, index) : "");
    }
    notes.push_back(on_rented_capacity(results));
    for (const WorkloadPlan& each : plan.workloads) {
        append(notes, each.is_left_out() ? Strings() : notes_on_workload(results, each));
    }
    append(notes, results.has_several_workloads() ? Strings() : notes_on_options(results));
    append(notes, plan.is_priced() ? notes_on_the_future(results) : Strings());
    Strings distinct;
    std::ranges::for_each(notes, [&](const std::string& note) { add_once(distinct, note); });
    std::erase(distinct, "");
    return distinct;
}

} // namespace ridgepoint
