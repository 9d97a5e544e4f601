#include "core/scoring/figure_limits.h"

#include "core/planning/rules/limits.h"

namespace ridgepoint {
namespace {

void check_figure(const MetricContext& context, const Limit& limit, const Chip& chip, std::size_t year,
                  Objections& found) {
    using enum Objection::Kind;
    const Metric& metric = context.metric(limit.metric);
    const Figure figure = context.measure(metric, chip);
    // A fleet's range is wide, so it is held to its central figure; otherwise hardly any would be verified.
    const Range range = metric.needs_workload ? Range::exactly(figure.value) : figure.range;
    const auto passes = [&](double value) { return limit.at_most ? value <= limit.value : value >= limit.value; };
    std::optional<Objection::Kind> kind;
    if (figure.presence == Presence::unknown) {
        kind = figure_unknown;
    } else if (figure.presence == Presence::unsupported) {
        kind = passes(0) ? kind : figure_lacking;
    } else if (passes(range.low) != passes(range.high)) {
        kind = figure_in_doubt;
    } else if (!passes(figure.value)) {
        kind = limit.at_most ? figure_over : figure_under;
    }
    if (kind && std::ranges::none_of(
                    found, [&](const Objection& each) { return each.kind == kind && each.metric == metric.id; })) {
        found.push_back({*kind, figure.value, limit.value, year, metric.id, figure.range});
    }
}

/// An API is measured by its option alone, so any chip serves to ask by.
void check_option(MetricContext context, const Limit& limit, const Option& option, std::size_t year,
                  Objections& found) {
    context.only = &option;
    check_figure(context, limit, option.chip ? *option.chip : context.catalog.chips.front(), year, found);
}

void check_every_year(const MetricContext& context, const Limit& limit, const Option& option, Objections& found) {
    if (option.schedule.empty()) {
        check_option(context, limit, option, 0, found);
    }
    // An efficiency is that of all the years together.
    const bool is_yearly = context.metric(limit.metric).better == Better::lower;
    for (std::size_t year = 0; year < option.schedule.size(); ++year) {
        const YearAllocations& all = option.schedule[year];
        for (const Allocation& each : all.by_tier) {
            if (each) {
                const Option part{.chip = each.chip,
                                  .offer = each.offer,
                                  .count = all.chips(),
                                  .deployment = each.deployment,
                                  .energy = is_yearly ? all.energy : option.energy,
                                  .share_on_chips = option.share_on_chips};
                check_option(context, limit, part, year, found);
            }
        }
    }
}

} // namespace

Objections objections_to_figures(const MetricContext& context, const Requirements& requirements, const Chip& chip) {
    const Option* option = context.option_of(chip);
    Objections found;
    for (const Limit& limit : requirements.limits) {
        if (!context.metric(limit.metric).needs_workload || (option != nullptr && option->count > 0)) {
            check_figure(context, limit, chip, 0, found);
        }
    }
    return found;
}

FigureLimits figure_limits_for(const Metrics& metrics, const Basis& basis, const Requirements& requirements) {
    FigureLimits checks;
    std::vector<Limit> on_fleet;
    std::vector<Limit> on_cost;
    for (const Limit& limit : requirements.limits) {
        const Metric& metric = *with_id(metrics, limit.metric);
        if (!metric.needs_workload) {
            checks.on_chip = [&metrics, basis, requirements](const CostModel& model, const Chip* chip) {
                return chip ? objections_to_figures({model.data().catalog, metrics, basis, model}, requirements, *chip)
                            : Objections{{Objection::Kind::chips_unknown}};
            };
        } else if (!is_chip_limit(limit)) {
            (metric.notation == Notation::money || metric.id == "delivered_per_dollar" ? on_cost : on_fleet)
                .push_back(limit);
        }
    }
    const auto checking = [&](const std::vector<Limit>& limits, auto check) -> decltype(checks.on_fleet) {
        if (limits.empty()) {
            return {};
        }
        return [&metrics, basis, limits, check](const CostModel& model, const Option& option) {
            Objections found;
            for (const Limit& limit : limits) {
                check({model.data().catalog, metrics, basis, model}, limit, option, found);
            }
            return found;
        };
    };
    checks.on_fleet = checking(on_fleet, check_every_year);
    checks.on_cost = checking(on_cost, [](const MetricContext& context, const Limit& limit, const Option& option,
                                          Objections& found) { check_option(context, limit, option, 0, found); });
    return checks;
}

} // namespace ridgepoint
