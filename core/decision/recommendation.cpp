#include "core/decision/recommendation.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <numeric>

namespace ridgepoint {
namespace {

constexpr std::size_t reason_count = 3;
/// In points. Less is rounding, and no reason to prefer a chip.
constexpr double least_advantage = 0.05;

/// The leader's least advantage on each criterion; without a rival, its points.
std::vector<double> advantages(const Scorecard& leader, const Scorecard* rival) {
    std::vector<double> margins;
    margins.reserve(leader.contributions.size());
    for (std::size_t index = 0; index < leader.contributions.size(); ++index) {
        margins.push_back(leader.contributions[index].points.low -
                          (rival ? rival->contributions[index].points.high : 0));
    }
    return margins;
}

/// The criterion's figures for `chip`. Given `other`, only those in which `chip` is better, set against the other's.
std::string figures_of(const Context& context, const Criterion& criterion, const Chip& chip, const Chip* other) {
    Strings parts;
    for (const Scale& scale : criterion.scales) {
        const Metric& metric = context.metric(scale.metric);
        const Figure own = context.measure(metric, chip);
        const Figure theirs = other ? context.measure(metric, *other) : Figure{};
        if (!own.known() || (theirs.known() && theirs.value >= own.value)) {
            continue;
        }
        std::string part = criterion.scales.size() > 1 ? in_sentence(context.label(metric)) + phrase(" of ") : "";
        part += context.describe(metric, own) + (own.text.empty() ? "" : " " + metric.unit);
        if (theirs.known()) {
            part += say(" against {} for {}", format_cell(metric, theirs), other->short_name);
        }
        parts.push_back(part);
    }
    return listed(parts);
}

/// Sure advantages first. Where there are fewer than three, the criteria that earn the most without being behind.
std::vector<Reason> reasons_for(const Context& context, const Scorecard& leader, const Scorecard* rival) {
    const std::vector<double> margins = advantages(leader, rival);
    std::vector<std::size_t> order(margins.size());
    std::iota(order.begin(), order.end(), 0);
    const auto ahead = [&](std::size_t index) { return margins[index] >= least_advantage; };
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
        return std::pair(ahead(index) ? margins[index] : 0, leader.contributions[index].points.low);
    });
    std::vector<Reason> reasons;
    for (const std::size_t index : order) {
        const Contribution& own = leader.contributions[index];
        const bool behind =
            rival != nullptr && rival->contributions[index].points.low > own.points.low + least_advantage;
        if (reasons.size() < reason_count && own.points.low > 0 && !behind) {
            const bool compared = rival != nullptr && ahead(index);
            const std::string level = rival && !compared ? say(", about level with {}", rival->chip->short_name) : "";
            reasons.push_back(
                {own.criterion->label,
                 say("{} has {}{}.", leader.chip->short_name,
                     figures_of(context, *own.criterion, *leader.chip, compared ? rival->chip : nullptr), level)});
        }
    }
    return reasons;
}

std::string trade_off(const Context& context, const Scorecard& leader, const Scorecard& rival) {
    const std::vector<double> margins = advantages(rival, &leader);
    const auto best = std::ranges::max_element(margins);
    if (best == margins.end() || *best < least_advantage) {
        return {};
    }
    const Criterion& criterion = *rival.contributions[static_cast<std::size_t>(best - margins.begin())].criterion;
    return say("{} is better on {}: {}.", rival.chip->short_name, lower(criterion.label),
               figures_of(context, criterion, *rival.chip, leader.chip));
}

Strings caveats_for(const Context& context, const std::vector<Scorecard>& ranking, const Scorecard& leader,
                    const Scorecard* rival) {
    Strings caveats;
    if (rival) {
        caveats.push_back(trade_off(context, leader, *rival));
    }
    for (const Scorecard& card : ranking) {
        if (!card.standing.may_lead()) {
            caveats.push_back(card.score.low > leader.score.low ? say("{} scores higher but {}.", card.chip->short_name,
                                                                      listed(card.standing.reasons))
                                                                : standing_sentence(card));
        } else if (&card != &leader && card.score.high > leader.score.low && !card.gaps().empty()) {
            caveats.push_back(say("{} could score up to {:.0f}: its figures for {} are incomplete or not comparable.",
                                  card.chip->short_name, card.score.high, listed(card.gaps())));
        }
    }
    for (const Scorecard& card : ranking) {
        if (card.chip->sram_only() && card.standing.may_lead()) {
            caveats.push_back(
                say("{} keeps the model in SRAM, so scores per chip say little about it: judge it as a whole system.",
                    card.chip->short_name));
        }
    }
    if (!leader.gaps().empty()) {
        caveats.push_back(say("The figures for {}'s {} are incomplete or not comparable, and count at their worst.",
                              leader.chip->short_name, listed(leader.gaps())));
    }
    if (!context.fleets) {
        caveats.emplace_back(
            phrase("Scores rest on peak figures, of which real work reaches only a part. Describe a workload "
                   "to size real fleets."));
    }
    std::erase(caveats, "");
    return caveats;
}

Recommendation without_leader(const std::vector<Scorecard>& ranking) {
    if (ranking.empty()) {
        return {.headline = phrase("No chips are shortlisted yet"),
                .summary = phrase("Answer the Advisor's questions, or add chips from the catalog.")};
    }
    if (ranking.front().contributions.empty()) {
        return {.headline = phrase("Every weight is zero, so nothing can be ranked"),
                .summary = phrase("Give at least one criterion some weight.")};
    }
    return {.headline = phrase("No shortlisted chip is known to meet the requirements"),
            .summary = phrase("Relax a constraint, change who may lead, or shortlist other chips."),
            .caveats = mapped(ranking, standing_sentence)};
}

} // namespace

std::string standing_sentence(const Scorecard& card) {
    return card.standing.may_lead() ? "" : fmt::format("{} {}.", card.chip->short_name, listed(card.standing.reasons));
}

Recommendation recommend(const Context& context, const ScoringRules& rules, const std::vector<Scorecard>& ranking) {
    const Scorecard* leader = first_where(ranking, [](const Scorecard& card) { return card.standing.may_lead(); });
    if (!leader || leader->contributions.empty()) {
        return without_leader(ranking);
    }
    const Scorecard* rival =
        first_where(ranking, [&](const Scorecard& card) { return &card != leader && card.standing.may_lead(); });
    Recommendation result{.leader = leader->chip,
                          .reasons = reasons_for(context, *leader, rival),
                          .caveats = caveats_for(context, ranking, *leader, rival)};
    const std::string& name = leader->chip->short_name;
    if (!rival) {
        result.headline = say("{} is the only shortlisted chip that qualifies", name);
        result.summary = say("It scores {} out of 100 on this study's priorities.", format_score(leader->score));
        return result;
    }
    result.runner_up = rival->chip;
    // Chips of one stack share the gaps in its support table, so those cancel.
    double reach = rival->score.high;
    if (leader->chip->text(Field::stack) == rival->chip->text(Field::stack) &&
        rival->chip->text(Field::stack) != "other") {
        for (const Contribution& contribution : rival->contributions) {
            reach -= contribution.criterion->scales.front().metric == "ecosystem" ? contribution.points.width() : 0;
        }
    }
    result.too_close = reach >= leader->score.low || leader->score.low - rival->score.low < rules.close_margin;
    result.headline = result.too_close ? say("{} and {} are too close to call", name, rival->chip->short_name)
                                       : say("{} is the best fit, ahead of {}", name, rival->chip->short_name);
    result.summary = say("{} scores {} out of 100 on this study's priorities, and the runner-up, {}, scores {}.", name,
                         format_score(leader->score), rival->chip->short_name, format_score(rival->score));
    return result;
}

} // namespace ridgepoint
