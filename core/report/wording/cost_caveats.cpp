#include "core/report/wording/cost_caveats.h"

#include "core/base/numbers.h"
#include "core/io/dates.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/technique_words.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

using Kind = Objection::Kind;

/// What the leader's listing leaves to be checked.
Strings notes_on_listing(const CostModel& model, const Option& leader) {
    Strings notes;
    if (const System* system = leader.system()) {
        if (system->basis == PriceBasis::assumed) {
            notes.push_back(say("The system's price is an assumption, of {}. Get a quote.", system->note));
        }
        if (const Quote quote = model.procurement().quote_for(*leader.chip); quote.purchase_usd && !quote.count) {
            notes.push_back(say("Your quote is taken to cover all {} that the work needs. It may be for fewer.",
                                counted(leader.count, "chip")));
        }
        if (system->basis == PriceBasis::quoted && !system->note.empty()) {
            notes.push_back(say("Check that {} can be bought alone: {}.", counted(leader.count, "chip"), system->note));
        }
        if (system->basis == PriceBasis::estimated) {
            notes.emplace_back(phrase("The price is a published estimate, not a list price. Get a quote."));
        }
        if (!system->cooling && model.procurement().site.cooling == Cooling::air && leader.energy->racks > 0) {
            notes.emplace_back(phrase("Its listing does not say how it is cooled. Check that air is enough."));
        }
    } else if (const Offer* offer = leader.offer()) {
        if (!offer->chips && !offer->any_size) {
            notes.emplace_back(phrase("The provider states no instance size, so the chip's usual server is assumed."));
        }
        if (!offer->is_own() && leader.units > 1) {
            notes.push_back(
                say("Confirm that {} has {} available.", offer->provider, counted(leader.units, "instance")));
        }
    } else {
        notes.emplace_back(phrase("Check the API's rate limits, its precision and where it keeps your data."));
        notes.emplace_back(leader.api()->speed ? phrase("Its speed was measured on other prompts.")
                                               : phrase("No speed is published for it."));
    }
    if (model.is_old(leader.as_of())) {
        notes.push_back(say("The price dates from {}, and may be out of date.", leader.as_of()));
    }
    return notes;
}

/// Prices move fast, so the reader hears what the same would cost at the cheapest price that is clearly newer.
std::string note_on_newer_price(const Ranking& ranking) {
    const Option* newer = at_newer_price(ranking);
    if (!newer) {
        return {};
    }
    const std::string sentence = say("The price is an old one. The cheapest newer price ({}, {}) would make it {}",
                                     newer->price().label, newer->as_of(), cost_phrase(ranking.model, newer->total()));
    return ranking.runner_up && ranking.runner_up->total() < newer->total()
               ? say("{}, which is more than {}.", sentence, fleet_name(*ranking.runner_up))
               : sentence + ".";
}

std::string note_on_budget(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    const std::optional<double> budget = ranking.model.procurement().upfront_budget_usd;
    const Usd most = leader.upfront_at_most();
    if (!budget || most <= *budget * unit::usd) {
        return {};
    }
    return say("If the work needs {}, about {} is due up front, which is over the budget.",
               counted(leader.count_range.high, "chip"), ranking.model.settings().money(most));
}

Strings notes_on_typed_counts(const Ranking& ranking) {
    Strings notes;
    for (const Option* option : ranking.finalists) {
        if (const double typed = option->typed ? *ranking.model.procurement().quote_for(*option->chip).count : 0;
            option->typed && typed < option->count) {
            notes.push_back(say("You typed {} for {}. It comes in units of {}, so {} are costed.",
                                counted(typed, "chip"), option->chip->short_name, option->count / option->units,
                                format_exact(option->count)));
        }
    }
    return notes;
}

/// What the study's own limits cost, where that is much, and the API as a point of reference.
Strings notes_on_limits(const Ranking& ranking) {
    const CostModel& model = ranking.model;
    const Option& leader = *ranking.leader;
    Strings notes;
    const Option* barred = nullptr;
    for (const Option& option : ranking.options) {
        const bool only_its_way =
            option.eligibility.may_lead() && option.objections.size() == 1 && option.has(Kind::way);
        if (only_its_way && option.contender() != nullptr && option.way != Way::spot &&
            (barred == nullptr || option.total() < barred->total())) {
            barred = &option;
        }
    }
    if (barred != nullptr && barred->total() <= leader.total() * (1 - model.data().costs.clear_saving)) {
        notes.push_back(say("If you {}, {} would cost {}.", changes_for(model, *barred), option_name(*barred),
                            cost_phrase(model, barred->total())));
    }
    if (const Option* api = ranking.finalist(nullptr); api && api->has(Kind::way)) {
        notes.push_back(say("For reference, {} would cost {}. The study does not allow hosted APIs.", fleet_name(*api),
                            cost_phrase(model, api->total())));
    }
    return notes;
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

} // namespace

const Option* at_newer_price(const Ranking& ranking) {
    constexpr int months_apart = 3;
    const Option& leader = *ranking.leader;
    return first_where(ranking.options, [&](const Option& option) {
        return option.may_lead() && option.is_like(leader) && !option.as_of().empty() &&
               is_older(leader.as_of(), option.as_of(), months_apart);
    });
}

Strings caveats_on_leader(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    const Option& leader = *ranking.leader;
    Strings caveats{note_on_budget(ranking), note_on_newer_price(ranking),
                    leader.system() ? note_on_site(results.study.procurement, results.reference->market) : "",
                    note_on_cards(leader)};
    append(caveats, notes_on_listing(ranking.model, leader));
    append(caveats, notes_on_typed_counts(ranking));
    append(caveats, notes_on_limits(ranking));
    if (leader.sized()) {
        append(caveats, notes_on_estimate(*results.study.workload(), *leader.sized()));
    }
    return caveats;
}

std::string caveat_on(const Ranking& ranking, const Option& option) {
    const CostModel& model = ranking.model;
    if (option.may_lead() || (option.api() && option.has(Kind::way))) {
        return {};
    }
    if (!option.cost || option.has(Kind::not_sized)) {
        const auto tie = option.tying_price;
        const std::string sentence = fmt::format("{} {}.", option.chip->short_name, reason_against(model, option));
        return tie ? sentence + " " +
                         say("{} would tie the leader at {} a chip-hour.", fleet_name(option),
                             model.settings().price(*tie * unit::hour))
                   : sentence;
    }
    if (option.has(Kind::way) && option.objections.size() == 1 && option.eligibility.may_lead()) {
        return say("{} has no system or offer on your terms that can do this work. The nearest is {}.",
                   option.chip->short_name, option_name(option));
    }
    return say("Not eligible: {} {}.", option_name(option), reason_against(model, option));
}

bool is_for_desktops(const Chip& chip) {
    return (chip.segment() == Segment::workstation || chip.segment() == Segment::client) &&
           chip.availability() != Availability::embedded;
}

std::string note_on_site(const Procurement& procurement, const Market& market) {
    const Country& usual = market.country({});
    return procurement.areas.empty() || !procurement.site.country.empty()
               ? ""
               : say("No site was named, so owning is costed at the power price of {}, not of {}.", usual.label,
                     listed(procurement.areas, "or"));
}

std::string note_on_cards(const Option& option) {
    return option.system() != nullptr && is_for_desktops(*option.chip) && option.count > 1
               ? say("{} is made for desktops. Check that its licence, warranty and cooling suit a server.",
                     option.chip->short_name)
               : "";
}

} // namespace ridgepoint
