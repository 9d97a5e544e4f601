#include "core/study/verdict.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/cost/break_even.h"

namespace ridgepoint {
namespace {

using Tier = RankedFleet::Tier;

std::string cost_of(const Appraisal& appraisal, const Contender& entry) {
    return fmt::format("{} {}", appraisal.study().costs.money(entry.cost), appraisal.decision.period());
}

std::string caveat_on(const Appraisal& appraisal, const Contender& entry) {
    const Context context = appraisal.context();
    const Contender* leader = appraisal.decision.leader();
    if (!entry.standing.may_lead()) {
        return fmt::format("{} {}.", entry.chip->short_name, listed(entry.standing.reasons));
    }
    if (!entry.fleet) {
        const Fleet* fleet = context.fleet(*entry.chip);
        return fmt::format("{} {}.", entry.chip->short_name,
                           fleet ? fleet->reason : phrase("has no fleet: type in a number of chips"));
    }
    if (!entry.plan) {
        const auto tie = tying_price(context, appraisal.decision, entry);
        return say(
            "{}: price needed.{}", entry.name(),
            tie ? say(" It would tie the leader at {} a chip-hour.", appraisal.study().costs.money(*tie * unit::hour))
                : "");
    }
    if (&entry == leader || entry.cost >= leader->cost) {
        return {};
    }
    return entry.tier == leader->tier ? say("{} is promising, at {}, but not validated: benchmark it.", entry.name(),
                                            cost_of(appraisal, entry))
                                      : say("{} costs {} to own, but has no rent on record to set against the others.",
                                            entry.name(), cost_of(appraisal, entry));
}

std::string sureness(const Decision& decision, const Contender& leader) {
    double unproven = 0;
    for (const Contender& entry : decision.ranking) {
        unproven += entry.validated() || &entry == &leader ? 0 : entry.chance_first;
    }
    if (unproven < 0.1) {
        return say("Cheapest in {} of simulated outcomes.", format_percent(leader.chance_first));
    }
    return say("The cheapest that measurements back. In simulation it comes first {} of the time, and chips that are "
               "not validated {}.",
               format_percent(leader.chance_first), format_percent(unproven));
}

std::string energy_sentence(const Appraisal& appraisal, const Contender& leader, const Energy& energy) {
    if (leader.chip->segment() != Segment::datacenter) {
        return say("Up to {} W, without any host.", format_figure(energy.chips / unit::watt));
    }
    const std::string power = format_figure(energy.facility / unit::kilowatt);
    if (appraisal.decision.per_run) {
        const double runs_a_year =
            appraisal.costing().time_in_use() / leader.sized->duration / appraisal.costing().years();
        return say("Up to {} kW at the facility, and {} tonnes of CO2 for the run.", power,
                   format_figure(energy.yearly_tonnes / runs_a_year));
    }
    return say("Up to {} kW at the facility, and {} tonnes of CO2 a year.", power, format_figure(energy.yearly_tonnes));
}

/// What buying takes, and how it compares with renting. Empty where the fleet is rented.
std::string purchase_terms(const Appraisal& appraisal, const Contender& leader) {
    if (leader.plan->way != Plan::Way::own) {
        return {};
    }
    const Costing& costing = appraisal.costing();
    const CostSettings& costs = appraisal.study().costs;
    const BreakEven even = break_even(costing, *leader.chip, leader.fleet->count);
    std::string text =
        say("Buying takes {} up front, spread here over {} at {} utilisation.", costs.money(leader.plan->upfront()),
            counted(costing.years(), "year"), format_percent(costing.input("utilisation_percent") / 100));
    if (even.rent && even.own_beats_rent_after) {
        text += say(" Renting would cost {} a year, so it pays back after {}.",
                    costs.money(even.rent->total() / costing.years()),
                    counted(std::ceil(*even.own_beats_rent_after / unit::month), "month"));
    }
    return text;
}

std::vector<Reason> facts_of(const Appraisal& appraisal, const Contender& leader) {
    const Range counts = leader.fleet->range;
    const std::string range =
        counts.width() > 0 ? say(" ({} to {})", format_exact(counts.low), format_exact(counts.high)) : "";
    const std::string limit =
        leader.sized && !leader.sized->limit.empty() ? say(" Limited by {}.", leader.sized->limit) : "";
    std::vector<Reason> facts{
        {phrase("Fleet"),
         fmt::format("{}{}; {}.{}", leader.name(), range,
                     leader.plan->label() + (appraisal.study().costs.quote_for(*leader.chip).purchase_usd &&
                                                     leader.plan->way == Plan::Way::own
                                                 ? phrase(", at your quote")
                                                 : ""),
                     limit)},
        {phrase("How sure"), sureness(appraisal.decision, leader)}};
    if (const auto energy = appraisal.costing().energy(*leader.chip, leader.fleet->count)) {
        facts.push_back({phrase("Energy"), energy_sentence(appraisal, leader, *energy)});
    }
    return facts;
}

/// Empty unless owning in place of renting, or the reverse, would save a tenth.
std::string cheaper_way(const Appraisal& appraisal, const Contender& leader) {
    CostSettings settings = appraisal.study().costs;
    const bool owned = leader.plan->way == Plan::Way::own;
    settings.acquire = owned ? Acquire::rent : Acquire::own;
    const auto other = appraisal.costing().with(settings).chosen(*leader.chip, leader.fleet->count);
    if (appraisal.decision.per_run || !other || other->way == leader.plan->way ||
        other->total() > 0.9 * leader.plan->total()) {
        return {};
    }
    const double years = appraisal.costing().years();
    return say("{} {} would cost less: {} a year, over {}.", owned ? phrase("Renting") : phrase("Owning"),
               leader.name(), settings.money(other->total() / years), counted(years, "year"));
}

Strings notes_on(const Appraisal& appraisal, const Contender& leader) {
    Strings notes{
        purchase_terms(appraisal, leader), cheaper_way(appraisal, leader),
        leader.chip->segment() == Segment::edge
            ? phrase(
                  "An accelerator module needs a host, which adds to its price and its power; a whole board has one.")
            : ""};
    std::erase(notes, "");
    if (!leader.validated()) {
        notes.push_back(say("The estimate for {} is not validated: benchmark it.", leader.chip->short_name));
    }
    if (leader.plan->old_price) {
        notes.push_back(
            say("{}'s price dates from {}, and may be out of date.", leader.chip->short_name, leader.plan->as_of));
    }
    if (!appraisal.fleets()) {
        notes.emplace_back(
            phrase("These fleets are as typed in, and need not do equal work. Describe a workload to check that."));
    }
    if (const auto hosted = appraisal.costing().hosted(); !hosted.empty()) {
        notes.push_back(say("The cheapest hosted API, {}, would cost {} a year, if its latency and terms suit you.",
                            hosted.front().provider,
                            appraisal.study().costs.money(hosted.front().total() / appraisal.costing().years())));
    }
    return notes;
}

} // namespace

Recommendation verdict_on(const Appraisal& appraisal, const Sensitivity* sensitivity) {
    const Decision& decision = appraisal.decision;
    const CostSettings& costs = appraisal.study().costs;
    Recommendation result{
        .caveats = mapped(decision.ranking, [&](const Contender& entry) { return caveat_on(appraisal, entry); })};
    std::erase(result.caveats, "");
    const Contender* leader = decision.leader();
    if (!leader) {
        result.headline = phrase("No shortlisted chip does this work within the constraints, at a known price");
        result.summary = phrase("Relax a target or a limit, enter a quote, or shortlist other chips.");
        return result;
    }
    result.leader = leader->chip;
    result.reasons = facts_of(appraisal, *leader);
    append(result.caveats, notes_on(appraisal, *leader));
    const std::string deal =
        leader->plan->way == Plan::Way::own ? say("buy {}", leader->name()) : say("rent {}", leader->name());
    result.headline =
        say("{}, {}: about {}{}", appraisal.fleets() ? phrase("For this work") : phrase("Of these fleets"), deal,
            cost_of(appraisal, *leader), leader->validated() ? "" : phrase(". Promising: benchmark it"));
    const Range range = leader->cost_range;
    result.summary = range.width() > 0.005 * range.low
                         ? say("With the spread of prices, the 80% range is {} to {}. ",
                               costs.money(range.low * unit::usd), costs.money(range.high * unit::usd))
                         : "";
    const Contender* rival = decision.runner_up();
    if (!rival) {
        result.summary += phrase("No other shortlisted chip competes on equal terms.");
        return result;
    }
    result.runner_up = rival->chip;
    result.too_close = decision.too_close();
    result.summary += say("It costs {} less than {}{}.", format_percent(1 - leader->cost / rival->cost), rival->name(),
                          result.too_close ? phrase(", which is too close to call") : "");
    if (sensitivity && !sensitivity->flips.empty()) {
        result.summary +=
            say(" {} wins if {}.", sensitivity->flips.front().winner->short_name, sensitivity->flips.front().condition);
    }
    return result;
}

} // namespace ridgepoint
