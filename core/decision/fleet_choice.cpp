#include "core/decision/fleet_choice.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <cmath>

namespace ridgepoint {
namespace {

using Tier = RankedFleet::Tier;

/// In a normal distribution, the 80th percentile over the 90th: from the edge of an 80% range to one chance in five.
constexpr double one_in_five = 0.84 / 1.28;

Tier tier_of(const RankedFleet& entry) {
    if (!entry.fleet->sized() || !entry.standing.may_lead()) {
        return entry.fleet->sized() ? Tier::cannot_lead : Tier::not_sized;
    }
    if (!entry.cost.known()) {
        return Tier::unpriced;
    }
    return entry.cost.owned ? Tier::owned_only : Tier::priced;
}

std::string cost_phrase(const Context& context, const RankedFleet& entry) {
    const std::array<std::pair<std::string_view, const char*>, 4> suffixes{
        {{"usd_per_million_tokens", phrase(" per million output tokens")},
         {"run_cost", phrase(" for the run")},
         {"fleet_purchase", phrase(" to buy")},
         {"fleet_price", phrase(" an hour")}}};
    const std::string& id = cost_metric(context).id;
    return format_usd(entry.cost.value) +
           first_where(suffixes, [&](const auto& each) { return each.first == id; })->second +
           (entry.cost.owned ? phrase(", owned") : "");
}

std::vector<Reason> fleet_facts(const Workload& workload, const Fleet& fleet) {
    const auto ms = [](Seconds time) { return format_figure(time / unit::millisecond); };
    const std::string rate = format_figure(fleet.rate_per_chip / unit::per_second);
    const Range counts = fleet.count_range;
    const std::string range =
        counts.width() > 0 ? say(" (range {} to {})", format_exact(counts.low), format_exact(counts.high)) : "";
    std::vector<Reason> facts{{phrase("Fleet"), say("{}{}, running {}.", fleet_name(fleet), range, fleet.layout)}};
    if (workload.kind == WorkKind::vision) {
        facts.push_back({phrase("Speed"), say("{} inferences/s a chip, {}; {} ms each.", rate,
                                              lower(label_of(fleet.certainty.backing)), ms(fleet.latency))});
        facts.push_back({phrase("Energy"), fleet.energy ? say("{} mJ an inference, at rated power.",
                                                              format_figure(*fleet.energy / unit::joule * 1000))
                                                        : phrase("Unknown: no power is on record.")});
        return facts;
    }
    facts.push_back({phrase("Speed"), workload.kind == WorkKind::serving
                                          ? say("First token in {} ms, then {} tokens/s for each user.",
                                                ms(fleet.latency), format_figure(unit::second / fleet.time_per_token))
                                          : say("{} days, or {} chip-hours.", format_figure(fleet.duration / unit::day),
                                                format_compact(fleet.count * (fleet.duration / unit::hour)))});
    facts.push_back({phrase("Limit"), say("The largest share of the time goes to {}. A chip does up to {} tokens/s.",
                                          fleet.limit, rate)});
    return facts;
}

std::string caveat_on(const Context& context, const RankedFleet& entry, const RankedFleet* leader) {
    const Fleet& fleet = *entry.fleet;
    const std::string& name = fleet.chip->short_name;
    if (entry.tier >= Tier::cannot_lead) {
        return fmt::format("{} {}.", name, fleet.sized() ? listed(entry.standing.reasons) : fleet.reason);
    }
    if (entry.tier == Tier::unpriced) {
        return say("{} would do, but has no price on record.", fleet_name(fleet));
    }
    if (&entry == leader || entry.cost.value >= leader->cost.value) {
        return {};
    }
    if (entry.tier != leader->tier) {
        return say("{} costs {}; it has no rent on record to set against the others.", fleet_name(fleet),
                   cost_phrase(context, entry));
    }
    return say("{} is promising, at {}, but not validated: benchmark it.", fleet_name(fleet),
               cost_phrase(context, entry));
}

} // namespace

const Metric& cost_metric(const Context& context) {
    const WorkKind kind = context.fleets->workload.kind;
    if (kind == WorkKind::vision) {
        return context.metric(context.basis.prices.basis == PriceBasis::own ? "fleet_purchase" : "fleet_price");
    }
    return context.metric(kind == WorkKind::serving ? "usd_per_million_tokens" : "run_cost");
}

std::vector<RankedFleet> rank_fleets(const Context& context, const Requirements& requirements, const Chips& chips) {
    auto ranking = mapped(chips, [&](const Chip* chip) {
        RankedFleet entry{context.fleet(*chip), context.measure(cost_metric(context), *chip),
                          standing_of(context, requirements, *chip)};
        entry.tier = tier_of(entry);
        return entry;
    });
    std::ranges::stable_sort(ranking, {}, [](const RankedFleet& entry) {
        return std::tuple(entry.tier, !entry.cost.known(), entry.cost.value, entry.fleet->count);
    });
    return ranking;
}

const RankedFleet* leading_fleet(const std::vector<RankedFleet>& ranking) {
    if (ranking.empty() || ranking.front().tier > Tier::owned_only) {
        return nullptr;
    }
    const RankedFleet* validated = first_where(ranking, [&](const RankedFleet& entry) {
        return entry.tier == ranking.front().tier && entry.fleet->certainty.validated();
    });
    return validated ? validated : &ranking.front();
}

bool too_close_to_call(const Estimator& estimator, const RankedFleet& a, const RankedFleet& b) {
    const Family* family = estimator.family_of(*a.fleet->chip);
    const bool kin = family != nullptr && family == estimator.family_of(*b.fleet->chip);
    const double shared = kin ? estimator.assumptions.shared_error_in_family : estimator.assumptions.shared_error;
    // A fleet that is one small machine across its whole range has a cost that the estimate's error cannot move.
    const auto spread = [](const RankedFleet& entry) {
        return entry.cost.range.width() > 0 &&
                       (entry.fleet->count_range.width() > 0 || entry.fleet->duration > Seconds{})
                   ? entry.fleet->certainty.spread
                   : 0;
    };
    return std::abs(std::log(a.cost.value / b.cost.value)) <=
           one_in_five * std::sqrt(1 - shared) * std::hypot(spread(a), spread(b));
}

Recommendation recommend_fleet(const Context& context, const Estimator& estimator,
                               const std::vector<RankedFleet>& ranking) {
    const Workload& workload = context.fleets->workload;
    const RankedFleet* leader = leading_fleet(ranking);
    Recommendation result{.summary = describe(workload, estimator.models) + "."};
    result.caveats = mapped(ranking, [&](const RankedFleet& entry) { return caveat_on(context, entry, leader); });
    std::erase(result.caveats, "");
    if (!leader) {
        result.headline = ranking.empty() ? phrase("Shortlist some chips to size them for this work")
                                          : phrase("No shortlisted chip both does this work and has a price");
        return result;
    }
    const Fleet& fleet = *leader->fleet;
    const RankedFleet* rival =
        first_where(ranking, [&](const RankedFleet& entry) { return &entry > leader && entry.tier == leader->tier; });
    result.leader = fleet.chip;
    result.reasons = fleet_facts(workload, fleet);
    result.headline = say("{} does this work for about {}", fleet_name(fleet), cost_phrase(context, *leader));
    if (rival) {
        result.runner_up = rival->fleet->chip;
        result.too_close = too_close_to_call(estimator, *leader, *rival);
        const std::string margin = format_percent(rival->cost.value / leader->cost.value - 1);
        result.summary += say(" The runner-up, {}, costs {}.", fleet_name(*rival->fleet),
                              margin == "0%" ? phrase("about the same") : margin + phrase(" more"));
    }
    if (result.too_close) {
        result.headline = say("{} and {} are too close to call, at about {}", fleet_name(fleet),
                              fleet_name(*rival->fleet), cost_phrase(context, *leader));
    } else if (!fleet.certainty.validated()) {
        result.headline =
            say("{} is promising at about {}: benchmark it", fleet_name(fleet), cost_phrase(context, *leader));
    }
    if (!fleet.certainty.validated()) {
        result.caveats.insert(result.caveats.begin(),
                              say("The estimate for {} is not validated: benchmark it.", fleet.chip->short_name));
    }
    if (workload.kind != WorkKind::vision && (context.basis.prices.basis == PriceBasis::own || leader->cost.owned)) {
        result.summary += phrase(
            " Owned prices here cover only hardware and power: the Cost page has the whole cost, which is higher.");
    }
    if (workload.kind == WorkKind::vision) {
        for (const std::string& note : fleet.notes) {
            result.caveats.push_back(fmt::format("{}: {}", fleet.chip->short_name, in_sentence(note)));
        }
        result.caveats.emplace_back(
            phrase("Some prices are for a module and some for a whole board: see each price's note."));
        return result;
    }
    result.caveats.emplace_back(
        workload.kind == WorkKind::training
            ? phrase("Times are for tuned software running without a break. Real runs also lose time to failures and "
                     "restarts.")
            : phrase("The figures are for tuned software, with the fleet busy at the stated rate around the clock."));
    return result;
}

std::string fleet_name(const Fleet& fleet) {
    return fmt::format("{} × {}", format_exact(fleet.count), fleet.chip->short_name);
}

} // namespace ridgepoint
