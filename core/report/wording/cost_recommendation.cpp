// The ranking put into words.
#include "core/base/numbers.h"
#include "core/report/wording/cost_caveats.h"
#include "core/report/wording/device_words.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/plan/plan_limits.h"
#include "core/report/wording/plan/plan_words.h"
#include "core/report/wording/recommendation.h"
#include "core/report/wording/workload_words.h"

namespace ridgepoint {
namespace {

using Kind = Objection::Kind;

Recommendation without_leader(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    if (results.shortlist.empty() && !results.background && ranking.options.empty()) {
        return {phrase("Searching the whole market…")};
    }
    Recommendation result{results.shortlist.empty() && results.background
                              ? phrase("Nothing on the market does this work within the constraints")
                              : phrase("No shortlisted chip does this work within the constraints, at a known price"),
                          phrase("A looser target, a quote or other chips may give an answer.")};
    if (const Option* nearest = ranking.nearest) {
        const std::string name = option_name(*nearest);
        const std::string cost = cost_phrase(ranking.model, nearest->total());
        result.summary = nearest->eligibility.may_lead() ? say("The smallest change is to {}. Then {} would do, at {}.",
                                                               changes_for(ranking.model, *nearest), name, cost)
                                                         : say("The nearest is {}, at {}. It {}.", name, cost,
                                                               reason_against(ranking.model, *nearest));
    }
    return result;
}

bool is_near_tie(const Ranking& ranking) {
    return ranking.too_close && ranking.runner_up != ranking.passed_over && ranking.slower == nullptr &&
           ranking.leader->total() > ranking.runner_up->total() * (1 - ranking.model.data().costs.clear_saving);
}

std::string against_runner_up(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    const Option* rival = ranking.runner_up;
    if (const Option* slower = ranking.slower) {
        return say("It finishes in {}. {} costs about the same, but takes {}.", duration_of(leader.run_time()),
                   option_name(*slower), duration_of(slower->run_time()));
    }
    if (!rival) {
        return phrase("No other chip is eligible.");
    }
    if (rival == ranking.passed_over) {
        return {};
    }
    if (rival->total() < leader.total()) {
        return say("{} might cost a little less, on weaker evidence.", option_name(*rival));
    }
    const std::string margin = format_percent(1 - leader.total() / rival->total());
    if (is_near_tie(ranking) && rival->run_time() > Seconds{} && 2 * rival->run_time() < leader.run_time()) {
        return say("{} costs {} and finishes in {}, so take that if time matters.", option_name(*rival),
                   cost_phrase(ranking.model, rival->total()), duration_of(rival->run_time()));
    }
    if (margin == format_percent(0)) {
        return say("It costs about the same as {}.", option_name(*rival));
    }
    if (is_near_tie(ranking)) {
        const std::string gap = cost_phrase(ranking.model, rival->total() - leader.total());
        return leader.proven() && !rival->proven()
                   ? say("It costs {} less than {}. The runner-up would lead with a discount of "
                         "{} and a benchmark that confirms "
                         "its speed.",
                         margin, option_name(*rival), gap)
                   : say("It costs {} less than {}, which is too close to call. A "
                         "discount of {} on the runner-up would "
                         "reverse the order.",
                         margin, option_name(*rival), gap);
    }
    return ranking.too_close ? say("It costs {} less than {}, which is within the error of the estimates.", margin,
                                   option_name(*rival))
                             : say("It costs {} less than {}.", margin, option_name(*rival));
}

std::string on_evidence(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    if (const Option* cheaper = ranking.passed_over) {
        const std::string saving = format_percent(1 - cheaper->total() / leader.total());
        if (saving == format_percent(0)) {
            return say("{} would cost about the same, but no benchmark of comparable work supports that estimate.",
                       option_name(*cheaper));
        }
        const std::string premium = cost_phrase(ranking.model, leader.total() - cheaper->total());
        return leader.api() ? say("{} could be {} cheaper, but no benchmark of comparable work supports that estimate. "
                                  "The API's list price needs no estimate, and adds {}.",
                                  option_name(*cheaper), saving, premium)
                            : say("{} could be {} cheaper, but no benchmark of comparable work supports that estimate. "
                                  "Keeping to the measured option adds {}.",
                                  option_name(*cheaper), saving, premium);
    }
    if (leader.proven()) {
        return {};
    }
    if (ranking.fallback != nullptr && ranking.fallback == ranking.runner_up &&
        ranking.fallback->contender() != nullptr) {
        return phrase(
            "No benchmark of comparable work supports this estimate, so that runner-up is the measured fallback.");
    }
    if (ranking.fallback && ranking.fallback->api() && ranking.fallback->api()->chats()) {
        return say("No benchmark of comparable work supports this estimate; the fallback is {}, at {}, whose speed is "
                   "published for one user only.",
                   option_name(*ranking.fallback), cost_phrase(ranking.model, ranking.fallback->total()));
    }
    return ranking.fallback
               ? say("No benchmark of comparable work supports this estimate; the measured fallback is {}, at {}.",
                     option_name(*ranking.fallback), cost_phrase(ranking.model, ranking.fallback->total()))
               : phrase("No benchmark of comparable work supports this estimate, or that of any eligible option.");
}

const char* evidence_in_words(EvidenceLevel level) {
    if (level == EvidenceLevel::measured) {
        return phrase("Published benchmarks of this chip support the estimate.");
    }
    return level == EvidenceLevel::similar ? phrase("The estimate rests on benchmarks of other work or set-ups.")
                                           : phrase("The estimate rests on benchmarks of other chips.");
}

std::string sureness(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    const CostSettings& costs = ranking.model.settings();
    const Range range = leader.odds.total.scaled(1 / ranking.model.periods());
    Strings sentences;
    if (leader.needs_a_pilot()) {
        sentences.emplace_back(phrase("At this speed for each user, slightly slower chips mean far more of them. Only "
                                      "a pilot can narrow the range."));
    } else if (leader.sized()) {
        sentences.emplace_back(leader.sized()->correction.is_close()
                                   ? phrase("Your own benchmarks of this chip support the estimate.")
                                   : evidence_in_words(*leader.evidence()));
    } else if (leader.api()) {
        sentences.emplace_back(phrase("It is a list price, so the cost follows your traffic."));
    }
    if (!leader.needs_a_pilot() && range.width() > 0.005 * range.low) {
        sentences.push_back(
            say("The 80% range is {} to {}.", costs.money(range.low * unit::usd), costs.money(range.high * unit::usd)));
    }
    const Option* likeliest =
        std::ranges::max(ranking.finalists, {}, [](const Option* each) { return each->odds.first; });
    const std::string share = format_percent(leader.odds.first);
    sentences.push_back(
        likeliest->odds.first > leader.odds.first && ranking.slower == nullptr
            ? say("It is the cheapest in {} of simulated outcomes, against {} for {}, so let benchmarks decide.", share,
                  format_percent(likeliest->odds.first), fleet_name(*likeliest))
            : say("It is the cheapest in {} of simulated outcomes.", share));
    if (const Option* newer = at_newer_price(ranking);
        newer != nullptr && ranking.runner_up != nullptr && ranking.runner_up->total() < newer->total()) {
        sentences.emplace_back(phrase("Its lead rests on an old price."));
    }
    return joined(sentences, " ");
}

std::string energy_sentence(const CostModel& model, const Option& leader) {
    const Energy& energy = *leader.energy;
    if (energy.racks == 0) {
        return say("Up to {} W, host included.", format_figure(energy.servers / unit::watt));
    }
    const std::string power = format_figure(energy.facility / unit::kilowatt);
    const std::string tonnes = format_figure(energy.yearly_tonnes * model.years() / model.periods());
    return leader.system() ? say("Up to {} kW at your site with cooling, in {}; {} tonnes of CO2 {}.", power,
                                 counted(energy.racks, "rack"), tonnes, period_of(model))
                           : say("Up to {} kW at the provider; {} tonnes of CO2 {} on your country's grid.", power,
                                 tonnes, period_of(model));
}

std::vector<Reason> facts_of(const Ranking& ranking) {
    const Option& leader = *ranking.leader;
    std::string order = order_for(ranking.model.settings(), leader);
    if (const HostedApi* api = leader.api();
        api != nullptr && api->cached_input && ranking.model.tokens() && ranking.model.tokens()->cached_share > 0) {
        order += " " + say("Cached input costs {}.", format_usd(*api->cached_input / unit::usd));
    }
    if (const Range counts = leader.count_range; counts.width() > 0) {
        const std::string need =
            say("The need may be {} to {} chips", format_exact(counts.low), format_exact(counts.high));
        const Usd most = leader.upfront_at_most();
        order += " " + (leader.system() != nullptr && counts.high > leader.count
                            ? say("{}, or up to {} up front.", need, ranking.model.settings().money(most))
                            : need + ".");
    }
    std::vector<Reason> facts{{phrase("What to order"), order}, {phrase("How sure"), sureness(ranking)}};
    if (leader.energy) {
        facts.push_back({phrase("Energy"), energy_sentence(ranking.model, leader)});
    } else if (const HostedApi* api = leader.api(); api && api->speed) {
        facts.push_back({phrase("Speed"), say("{} tokens/s for one user, as published on {}, after a wait of {} ms.",
                                              format_figure(api->speed->tokens / unit::per_second), api->speed->as_of,
                                              format_figure(*api->speed->first_token / unit::millisecond))});
    }
    return facts;
}

/// Where a budget or the site keeps out an option that is clearly cheaper.
std::string on_binding_limit(const Ranking& ranking) {
    const CostModel& model = ranking.model;
    const Usd clearly_less = ranking.leader->total() * (1 - model.data().costs.clear_saving);
    const std::array limits{Kind::upfront_budget, Kind::site_power, Kind::rack_power, Kind::racks, Kind::cooling};
    const Option* barred = first_where(ranking.options, [&](const Option& option) {
        return option.eligibility.may_lead() && option.objections.size() == 1 &&
               contains(limits, option.objections.front().kind) && option.total() < clearly_less;
    });
    return barred ? say("{} would cost {}, but it {}.", option_name(*barred), cost_phrase(model, barred->total()),
                        reason_against(model, *barred))
                  : "";
}

std::string headline_for(const CostModel& model, const Option& leader) {
    const std::string cost = cost_phrase(model, leader.total());
    const std::string upfront = model.settings().money(leader.cost->upfront());
    if (leader.system() != nullptr && leader.cost->upfront() > leader.cost->purchase()) {
        return say("{}, with {} up front: about {}, purchase and migration included", advice_to_take(leader), upfront,
                   cost);
    }
    if (leader.system()) {
        return say("{} for {}: about {}, purchase included", advice_to_take(leader),
                   model.settings().money(leader.cost->purchase()), cost);
    }
    if (leader.cost->prepaid > Usd{} && about_equal(leader.cost->upfront(), leader.total() / model.periods())) {
        return say("{}: about {}, paid in advance", advice_to_take(leader), cost);
    }
    return leader.cost->prepaid > Usd{}
               ? say("{}: about {}, of which {} is prepaid", advice_to_take(leader), cost, upfront)
               : say("{}: about {}", advice_to_take(leader), cost);
}

Recommendation with_leader(const StudyResults& results) {
    const Ranking& ranking = *results.ranking;
    const CostModel& model = ranking.model;
    const Option& leader = *ranking.leader;
    Recommendation result{
        .headline = headline_for(model, leader), .reasons = facts_of(ranking), .caveats = caveats_on_leader(results)};
    if (is_near_tie(ranking)) {
        result.headline = say("{}, in a near tie with {}", result.headline, fleet_name(*ranking.runner_up));
    }
    if (leader.needs_a_pilot()) {
        result.headline = say("Benchmark {} before you commit. The estimate is {}, at about {}",
                              leader.chip->short_name, option_name(leader), cost_phrase(model, leader.total()));
    } else if (!leader.proven()) {
        result.headline = say("{}. Benchmark it first", result.headline);
    }
    Strings sentences{
        model.runs() > 1.0 ? say("That is {} a year.", model.settings().money(leader.yearly())) : "",
        model.items() && model.work_done() != model.years()
            ? say("{}: {}.", label_of(*model.work_unit()), model.settings().money(leader.total() / model.work_done()))
            : "",
        against_runner_up(ranking), on_evidence(ranking), on_binding_limit(ranking)};
    std::erase(sentences, "");
    result.summary = joined(sentences, " ") + (leader.chip ? against_advice(results, *leader.chip) : "");
    if (!results.study.workload()) {
        result.summary += std::string(" ") + phrase("The fleets' sizes were given, and they may not do equal work.");
    }
    return result;
}

} // namespace

Recommendation cost_recommendation(const StudyResults& results) {
    if (results.study.is_planned()) {
        return plan_recommendation(results);
    }
    if (results.on_device()) {
        return device_recommendation(results);
    }
    if (!results.has_fleets) {
        return {results.shortlist.empty() ? phrase("Shortlist some chips to cost them")
                                          : phrase("What the smallest unit of each chip costs"),
                phrase("These units do not do equal work, so they are not ranked. That takes a workload, or fleets of "
                       "given sizes.")};
    }
    Recommendation result = results.ranking->leader ? with_leader(results) : without_leader(results);
    // That a far dearer option is not eligible is no caveat.
    const Option* leader = results.ranking->leader;
    for (const Option* option : results.finalists()) {
        if (leader == nullptr || option->total() < 2 * leader->total()) {
            result.caveats.push_back(caveat_on(*results.ranking, *option));
        }
    }
    std::erase(result.caveats, "");
    return result;
}

std::string better_outside_sentence(const StudyResults& results) {
    if (results.plan()) {
        return wider_plan_sentence(results);
    }
    const Option* better = results.background ? results.background->better_outside : nullptr;
    if (!better) {
        return {};
    }
    if (results.on_device()) {
        return say("Outside the shortlist, {} would reply in about {} s.", fleet_name(*better),
                   format_figure(better->burden()));
    }
    const std::string cost = cost_phrase(results.costs(), better->total());
    const Option* leader = results.ranking->leader;
    const std::string sentence =
        leader ? say("Outside the shortlist, {} would cost {}, which is {} less.", option_name(*better), cost,
                     format_percent(1 - better->total() / leader->total()))
               : say("Outside the shortlist, {} would do, at {}.", option_name(*better), cost);
    return better->proven() ? sentence
                            : sentence + " " + phrase("No benchmark of comparable work supports that estimate.");
}

Strings exclusions(const StudyResults& results) {
    Strings sentences =
        results.ranked()
            ? mapped(results.finalists(), [&](const Option* option) { return caveat_on(*results.ranking, *option); })
            : mapped(results.scores, standing_sentence);
    std::erase(sentences, "");
    return sentences;
}

std::string evidence_rule(const Ranking& ranking) {
    const Option* rival = ranking.runner_up;
    if (rival == nullptr || rival->course) {
        return {};
    }
    if (const Option* measured = ranking.fallback) {
        const std::string more = format_percent(measured->burden() / ranking.leader->burden() - 1);
        return measured->api() ? say("{} is the fallback, at {} more", fleet_name(*measured), more)
                               : say("{} is the benchmarked fallback, at {} more", fleet_name(*measured), more);
    }
    return ranking.passed_over ? evidence_preference(ranking) : "";
}

std::string evidence_preference(const Ranking& ranking) {
    const std::string premium = format_percent(ranking.model.data().costs.evidence_premium);
    return (ranking.fallback ? ranking.fallback : ranking.leader)->api()
               ? say("An API is chosen over a fleet with no benchmark even if it costs up to {} more", premium)
               : say("A benchmarked option is chosen even if it costs up to {} more", premium);
}

} // namespace ridgepoint
