#include "core/report/views/class_charts.h"

#include "core/report/views/charts.h"

namespace ridgepoint {
namespace {

bool is_for_data_centres(const StudyResults& results, const Bar& bar) {
    return results.catalog().chip(bar.ref.chip)->segment() == Segment::datacenter;
}

/// The examples are of different ages, which a comparison of classes must not hide.
std::string ages_of(const StudyResults& results, const std::vector<Bar>& bars) {
    Strings parts;
    for (const Bar& bar : bars) {
        const Chip& chip = *results.catalog().chip(bar.ref.chip);
        if (const std::optional<double> year = chip.number(Field::release_year)) {
            parts.push_back(say("{} of {:.0f}", chip.short_name, *year));
        }
    }
    return listed(parts);
}

/// The metric's bars, each for the first of a class's examples that has a figure. All have an 8-bit rate to share.
ChartSpec bars_by_class(const StudyResults& results, const char* metric) {
    StudyResults examples = results;
    examples.study.basis.precision = RateBasis::bits8;
    const MetricContext context = examples.context();
    Chips chips;
    for (const ClassProfile& profile : results.reference->primer.profiles) {
        const std::string* id = first_where(profile.chips, [&](const std::string& each) {
            const Chip& chip = *results.catalog().chip(each);
            return context.measure(context.metric("compute_per_watt"), chip).known() &&
                   context.measure(context.metric("cost_per_compute"), chip).known();
        });
        if (id != nullptr && !profile.in_brief.empty()) {
            chips.push_back(results.catalog().chip(*id));
        }
    }
    examples.study.shortlist.clear();
    examples.study.shortlist_only(chips);
    examples.shortlist = chips;
    ChartSpec chart = chart_of(examples, {ChartKind::bars, metric});
    if (auto* body = std::get_if<BarChart>(&chart.body)) {
        std::ranges::stable_sort(body->bars, std::greater(), &Bar::total);
        for (Bar& bar : body->bars) {
            bar.label = fmt::format("{} ({})", results.catalog().class_of(*results.catalog().chip(bar.ref.chip)).label,
                                    bar.label);
            bar.muted = false;
            bar.text = is_for_data_centres(results, bar) ? bar.text : say("{}, for small devices only", bar.text);
        }
    }
    return chart;
}

} // namespace

ChartSpec class_efficiency_chart(const StudyResults& results) {
    ChartSpec chart = bars_by_class(results, "compute_per_watt");
    if (const auto* body = std::get_if<BarChart>(&chart.body)) {
        const Bar& best = body->bars.front();
        chart.title = is_for_data_centres(results, best)
                          ? say("The {} does the most for each watt", best.label)
                          : say("The {} does the most for each watt, but runs only small models", best.label);
        chart.subtitle = say("One example of each class, and not all of one age: {}", ages_of(results, body->bars));
        chart.note = trimmed(
            fmt::format("{} {}", phrase("TOPS are trillions of operations a second, at the peak."), chart.note));
        chart.meaning = phrase("Power decides most where it is scarce: in a device, or on a site that is full.");
    }
    return chart;
}

ChartSpec class_cost_chart(const StudyResults& results) {
    ChartSpec chart = bars_by_class(results, "cost_per_compute");
    if (auto* body = std::get_if<BarChart>(&chart.body)) {
        std::ranges::reverse(body->bars);
        if (const Bar* best =
                first_where(body->bars, [&](const Bar& bar) { return is_for_data_centres(results, bar); })) {
            chart.title = say("In a data centre, the {} is the cheapest for its peak speed", best->label);
        }
        chart.subtitle = phrase(
            "Rented unless marked. Real work reaches a different share of each peak, which can reverse this order");
        chart.meaning = phrase("Choose by the cost of your own work.");
    }
    return chart;
}

} // namespace ridgepoint
