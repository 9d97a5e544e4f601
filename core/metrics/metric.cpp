#include "core/metrics/metric.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"

namespace ridgepoint {

const Metric& MetricContext::metric(std::string_view id) const {
    const Metric* found = with_id(metrics, id);
    if (!found) {
        reject("Unknown metric {}", in_quotes(id));
    }
    return *found;
}

const Option* MetricContext::option_of(const Chip& chip) const {
    if (only) {
        return only;
    }
    const Option* option = plan ? plan->best_on(&chip) : nullptr;
    return !option && market ? market->best_on(&chip) : option;
}

Figure MetricContext::measure(const Metric& metric, const Chip& chip, Explanation* why) const {
    return metric.measure(*this, chip, why);
}

std::string MetricContext::label(const Metric& metric) const {
    if (metric.id == "price_per_hour" && !costs.procurement().rents()) {
        return phrase("Hourly cost, owned");
    }
    if (metric.id == "unit_cost" && costs.items() != nullptr) {
        return label_of(costs.items()->unit);
    }
    return replaced(metric.label, "{precision}", entry_of(basis.precision).label);
}

std::string MetricContext::unit(const Metric& metric) const {
    if (metric.unit == "{speed}") {
        return costs.items() ? costs.items()->speed_unit : phrase("items/s");
    }
    return replaced(metric.unit, "{rate}", rate_unit(basis.precision));
}

std::string MetricContext::heading(const Metric& metric) const {
    return metric.unit.empty() ? label(metric) : fmt::format("{} ({})", label(metric), unit(metric));
}

std::string MetricContext::with_unit(const Metric& metric, double value) const {
    std::string suffix = unit(metric);
    if (metric.notation == Notation::money) {
        suffix = replaced(replaced(suffix, "$/h", phrase("an hour")), "$", "");
    }
    return std::string(trimmed(format_value(metric, value) + " " + std::string(trimmed(suffix))));
}

std::string MetricContext::describe(const Metric& metric, const Figure& figure) const {
    if (!figure.known()) {
        return figure.presence == Presence::unknown ? phrase("unknown") : phrase("not supported");
    }
    if (!figure.text.empty()) {
        return figure.text;
    }
    return (figure.origin == Origin::estimated ? phrase("about ") : "") + with_unit(metric, figure.value);
}

std::string format_value(const Metric& metric, double value) {
    switch (metric.notation) {
    case Notation::count:
        return format_exact(value);
    case Notation::year:
        return fmt::format("{:.0f}", value);
    case Notation::money:
        return format_usd(value);
    default:
        return value < 1e5 ? format_figure(value) : format_compact(value);
    }
}

std::string format_cell(const Metric& metric, const Figure& figure) {
    if (!figure.known()) {
        if (figure.presence == Presence::unknown) {
            return std::string(unknown_mark);
        }
        return metric.needs_workload ? phrase("Cannot") : phrase("None");
    }
    if (!figure.text.empty()) {
        return figure.text;
    }
    return fmt::format("{}{}{}", figure.origin == Origin::estimated ? estimate_mark : "",
                       format_value(metric, figure.value), figure.comparable ? "" : incomparable_mark);
}

} // namespace ridgepoint
