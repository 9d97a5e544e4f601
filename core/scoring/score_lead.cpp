#include "core/scoring/score_lead.h"

namespace ridgepoint {
namespace {

std::vector<const Scorecard*> eligible_in(const std::vector<Scorecard>& scores) {
    std::vector<const Scorecard*> cards;
    for (const Scorecard& card : scores) {
        if (card.eligibility.eligible() && !card.contributions.empty()) {
            cards.push_back(&card);
        }
    }
    return cards;
}

bool is_too_close(const ScoringRules& rules, const Scorecard& leader, const Scorecard& rival) {
    // Chips of one stack share the gaps in its support table, so those cancel.
    double reach = rival.score.high;
    if (const std::string& stack = rival.chip->text(Field::stack);
        stack == leader.chip->text(Field::stack) && stack != "other") {
        for (const Contribution& contribution : rival.contributions) {
            reach -= contribution.criterion->scales.front().metric == "ecosystem" ? contribution.points.width() : 0;
        }
    }
    return reach >= leader.score.low || leader.score.low - rival.score.low < rules.close_margin;
}

} // namespace

ScoreLead lead_in(const ScoringRules& rules, const std::vector<Scorecard>& scores) {
    const std::vector<const Scorecard*> cards = eligible_in(scores);
    if (cards.size() < 2) {
        return {cards.empty() ? nullptr : cards[0]->chip};
    }
    return {cards[0]->chip, cards[1]->chip, is_too_close(rules, *cards[0], *cards[1])};
}

std::optional<WeightFlip> weight_flip(const MetricContext& context, const ScoringRules& rules, const Weights& weights,
                                      const std::vector<Scorecard>& scores) {
    const Chips eligible = mapped(eligible_in(scores), &Scorecard::chip);
    if (eligible.size() < 2) {
        return std::nullopt;
    }
    const auto weight = [&](const std::string& id) { return weights.contains(id) ? weights.at(id) : 0; };

    // Unscaled sums rank as scores do, and one weight moves each in a straight line.
    std::vector<double> sums(eligible.size());
    std::map<const Criterion*, std::vector<double>> merits;
    for (const Criterion& criterion : rules.criteria) {
        if (!criterion.needs_workload || context.has_workload) {
            const auto& own = merits[&criterion] =
                mapped(eligible, [&](const Chip* chip) { return merit(context, rules, criterion, *chip).low; });
            std::ranges::transform(sums, own, sums.begin(),
                                   [&](double sum, double each) { return sum + weight(criterion.id) * each; });
        }
    }
    for (int distance = 1; distance <= static_cast<int>(weight_range.high); ++distance) {
        for (const auto& [criterion, own] : merits) {
            for (const int change : {distance, -distance}) {
                const double before = weight(criterion->id);
                std::vector<double> moved(sums.size());
                std::ranges::transform(sums, own, moved.begin(),
                                       [change](double sum, double each) { return sum + change * each; });
                if (weight_range.contains(before + change) &&
                    std::ranges::count_if(moved, [&](double sum) { return sum > moved[1] - 1e-9; }) == 1) {
                    return WeightFlip{criterion, before, before + change, eligible[1]};
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace ridgepoint
