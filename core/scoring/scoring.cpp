#include "core/scoring/scoring.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

#include <cmath>

namespace ridgepoint {
namespace {

double position(double value, Range anchors, bool linear) {
    const double share = linear
                             ? (value - anchors.low) / anchors.width()
                             : std::log(std::max(value, 1e-300) / anchors.low) / std::log(anchors.high / anchors.low);
    return std::clamp(share, 0.0, 1.0);
}

bool is_gap(const Figure& figure) {
    return figure.presence == Presence::unknown || !figure.comparable || !figure.eligible;
}

Range span_on_scale(const Figure& figure, Range anchors, bool linear) {
    if (is_gap(figure)) {
        return {0, 1};
    }
    if (figure.presence == Presence::unsupported) {
        return {0, 0};
    }
    return Range::exactly(position(figure.range.low, anchors, linear))
        .including(position(figure.range.high, anchors, linear));
}

bool has_gap(const MetricContext& context, const Criterion& criterion, const Chip& chip) {
    return std::ranges::any_of(criterion.scales, [&](const Scale& scale) {
        const Figure figure = context.measure(context.metric(scale.metric), chip);
        const bool partly_known = figure.origin == Origin::derived && figure.range.width() > 0;
        return is_gap(figure) || figure.owned || partly_known;
    });
}

double weight_of(const MetricContext& context, const Weights& weights, const Criterion& criterion) {
    if (criterion.needs_workload && !context.has_workload) {
        return 0;
    }
    const auto found = weights.find(criterion.id);
    return found == weights.end() ? 0 : found->second;
}

} // namespace

Strings Scorecard::gaps() const {
    Strings labels;
    for (const Contribution& contribution : contributions) {
        if (contribution.gap) {
            labels.push_back(lower(contribution.criterion->label));
        }
    }
    return labels;
}

Range merit(const MetricContext& context, const ScoringRules& rules, const Criterion& criterion, const Chip& chip,
            Explanation* why) {
    Range sum;
    Strings steps;
    for (const Scale& scale : criterion.scales) {
        const Metric& metric = context.metric(scale.metric);
        const Figure figure = context.measure(metric, chip, why);
        const Range anchors = rules.anchors(context, scale);
        sum = sum + span_on_scale(figure, anchors, scale.linear);
        if (why) {
            steps.push_back(say("{} is {}, on a {} scale from {} to {}", context.label(metric),
                                context.describe(metric, figure), scale.linear ? "linear" : "logarithmic",
                                format_value(metric, anchors.low), format_value(metric, anchors.high)));
        }
    }
    if (why) {
        why->formula = joined(steps, ". ");
    }
    return sum.scaled(1.0 / static_cast<double>(criterion.scales.size()));
}

Scorecard score_chip(const MetricContext& context, const ScoringRules& rules, const Priorities& priorities,
                     const Chip& chip) {
    Scorecard card{.chip = &chip, .eligibility = eligibility_of(context, priorities.requirements, chip)};
    double total_weight = 0;
    for (const Criterion& criterion : rules.criteria) {
        total_weight += weight_of(context, priorities.weights, criterion);
    }
    for (const Criterion& criterion : rules.criteria) {
        if (const double weight = weight_of(context, priorities.weights, criterion); weight > 0) {
            const double available = 100 * weight / total_weight;
            const Range points = merit(context, rules, criterion, chip).scaled(available);
            card.contributions.push_back({&criterion, available, points, has_gap(context, criterion, chip)});
            card.score = card.score + points;
        }
    }
    return card;
}

std::vector<Scorecard> rank_chips(const MetricContext& context, const ScoringRules& rules, const Priorities& priorities,
                                  const Chips& chips) {
    auto cards = mapped(chips, [&](const Chip* chip) { return score_chip(context, rules, priorities, *chip); });
    // Ties go by id and not by the high end, which a missing figure would raise.
    std::ranges::sort(cards, [](const Scorecard& a, const Scorecard& b) {
        return a.score.low != b.score.low ? a.score.low > b.score.low : a.chip->id < b.chip->id;
    });
    return cards;
}

std::string format_score(Range score) {
    const std::string low = fmt::format("{:.0f}", score.low);
    const std::string high = fmt::format("{:.0f}", score.high);
    return low == high ? low : low + "–" + high;
}

} // namespace ridgepoint
