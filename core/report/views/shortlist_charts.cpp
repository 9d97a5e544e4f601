// Charts of the shortlisted chips' own figures: bars and rooflines.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/charts.h"

namespace ridgepoint {
namespace {

/// Estimates whose ranges overlap are called close only within this share of each other.
constexpr double close_share = 0.1;

struct Measured {
    const Chip* chip;
    Figure figure;

    /// Comparable figures come first, then owned prices and options that are not eligible, then those with no bar.
    int tier() const {
        if (!figure.known() || !figure.comparable) {
            return figure.known() ? 2 : 3;
        }
        return figure.owned || !figure.eligible ? 1 : 0;
    }
};

std::string bars_title(const MetricContext& context, const Metric& metric, const std::vector<Measured>& sorted) {
    const std::string name = in_sentence(context.label(metric));
    const Measured& first = sorted.front();
    if (first.tier() > 1) {
        return say("No shortlisted chip has a comparable {}", name);
    }
    const std::string value = context.describe(metric, first.figure);
    if (sorted.size() > 1 && !sorted[1].figure.known()) {
        return say("Only {} has a figure for {}: {}", first.chip->short_name, name, value);
    }
    if (sorted.size() > 1 && sorted[1].tier() == first.tier()) {
        const Figure& next = sorted[1].figure;
        const bool overlap =
            first.tier() == 0 && first.figure.range.low <= next.range.high && next.range.low <= first.figure.range.high;
        const bool close = std::abs(first.figure.value - next.value) <= close_share * std::abs(first.figure.value);
        if ((overlap && close) || format_value(metric, next.value) == format_value(metric, first.figure.value)) {
            return say("{} and {} are too close to call on {}", first.chip->short_name, sorted[1].chip->short_name,
                       name);
        }
        if (overlap) {
            return say("{} leads on {} at {}, though its range overlaps {}'s", first.chip->short_name, name, value,
                       sorted[1].chip->short_name);
        }
    }
    const char* among = metric.needs_workload ? phrase(" of those eligible") : phrase(" of those for rent");
    const bool owned_rival =
        std::ranges::any_of(sorted, [&](const Measured& other) { return other.tier() == 1 && first.tier() == 0; });
    return say("{} has the {} {}{}: {}", first.chip->short_name, metric.better == Better::lower ? "lowest" : "highest",
               name, owned_rival ? among : "", value);
}

Bar bar_of(const StudyResults& results, const Metric& metric, const Measured& entry) {
    const Figure& figure = entry.figure;
    Bar bar{.label = entry.chip->short_name,
            .text = format_cell(metric, figure) + (figure.owned ? phrase(" owned") : "") +
                    (figure.eligible ? "" : phrase(" not eligible")),
            .tooltip = tooltip_for(results.context(), *entry.chip, {&metric}),
            .muted = entry.tier() > 0,
            .ref = {FigureRef::Kind::metric, entry.chip->id, metric.id}};
    if (!figure.known()) {
        const char* lack = metric.needs_workload ? phrase("cannot do this work") : phrase("not supported");
        bar.text = figure.presence == Presence::unknown ? phrase("no data") : lack;
    } else if (!figure.comparable) {
        bar.text = say("{}, not comparable per chip", format_value(metric, figure.value));
    } else {
        bar.parts = {{figure.value, ink_of(results, *entry.chip)}};
        bar.whisker = figure.owned ? std::nullopt : whisker_of(figure);
    }
    return bar;
}

/// Null unless the option is sized for serving.
const ServingPerformance* serving_in(const Option* option) {
    return option && option->sized() ? option->sized()->as<ServingPerformance>() : nullptr;
}

std::vector<Intensity> intensities_of(const StudyResults& results, const Chip& chip) {
    const ServingPerformance* serving = serving_in(results.context().option_of(chip));
    return serving ? serving->intensities : std::vector<Intensity>();
}

/// Where the workload's two phases run on each chip. Returns the legend for them.
std::vector<LegendEntry> add_workload_points(const StudyResults& results, PlotChart& plot) {
    const std::vector<LegendEntry> phases{{phrase("Generating tokens"), {}, Marker::square},
                                          {phrase("Reading a prompt"), {}, Marker::triangle}};
    bool any = false;
    for (const Chip* chip : results.shortlist) {
        const std::vector<Intensity> intensities = intensities_of(results, *chip);
        for (std::size_t phase = 0; phase < intensities.size(); ++phase) {
            const Point at{intensities[phase].ops_per_byte, intensities[phase].rate / unit::teraops_per_second};
            plot.points.push_back({.at = at,
                                   .ink = ink_of(results, *chip),
                                   .marker = phases[phase].marker,
                                   .emphasis = PlotPoint::Emphasis::strong,
                                   .tooltip = say("{}\n{}: {} TFLOPS at {} operations a byte", chip->name(),
                                                  phases[phase].label, format_figure(at.y), format_figure(at.x)),
                                   .ref = {FigureRef::Kind::metric, chip->id, "serving_rate"}});
            any = true;
        }
    }
    return any ? phases : std::vector<LegendEntry>();
}

/// A chip's roof: its peak rate, and its ridge point.
struct Roof {
    Figure peak;
    Figure ridge;
};

/// At the precision in which the chip would do the workload's arithmetic, or else at the study's.
Roof roof_of(const StudyResults& results, const Chip& chip, ChartNotes& notes) {
    const MetricContext context = results.context();
    Roof roof{notes.plottable(context.metric("compute"), chip).value_or(Figure{}),
              notes.measure(context.metric("ops_per_byte"), chip)};
    const ServingPerformance* serving = serving_in(context.option_of(chip));
    if (serving && roof.peak.known() && roof.ridge.known()) {
        const double gain = serving->peak / unit::teraops_per_second / roof.peak.value;
        roof.peak.value *= gain;
        roof.ridge.value *= gain;
    }
    return roof;
}

} // namespace

ChartSpec metric_bars(const StudyResults& results, const Metric& metric) {
    const MetricContext context = results.context();
    if (results.shortlist.empty()) {
        return empty_chart(context.label(metric), phrase("Shortlist some chips to see them here."));
    }
    ChartNotes notes(results);
    auto entries =
        mapped(results.shortlist, [&](const Chip* chip) { return Measured{chip, notes.measure(metric, *chip)}; });
    std::ranges::stable_sort(entries, {}, [&](const Measured& entry) {
        return std::pair(entry.tier(), metric.better == Better::lower ? entry.figure.value : -entry.figure.value);
    });
    BarChart body{.axis = context.heading(metric), .money = metric.notation == Notation::money};
    for (const Measured& entry : entries) {
        if (body.bars.emplace_back(bar_of(results, metric, entry)).whisker) {
            notes.remark(phrase("Whiskers show the range of an estimate."));
        }
        if (entry.figure.owned) {
            notes.remark(phrase("Owned: no rent is on record, and an owned hour is cheaper than a rented one."));
        }
    }
    return notes.finish({.title = bars_title(context, metric, entries), .subtitle = metric.help, .body = body});
}

ChartSpec roofline_chart(const StudyResults& results) {
    const MetricContext context = results.context();
    const Metric& compute = context.metric("compute");
    const Metric& bandwidth = context.metric("memory_bandwidth_gbs");
    const Metric& ridge = context.metric("ops_per_byte");
    ChartNotes notes(results);
    PlotChart body{
        .x = {phrase("Arithmetic intensity (operations per byte read)")},
        .y = {results.study.work<Serving>()
                  ? phrase("Attainable rate in the workload's arithmetic (TFLOPS)")
                  : say("Attainable {} rate ({})", label_of(context.basis.precision), context.unit(compute))}};
    Range ridges{1, 100};
    for (const Chip* chip : results.shortlist) {
        const auto [peak, knee] = roof_of(results, *chip, notes);
        if (peak.known() && !knee.known()) {
            notes.leave_out(*chip, phrase("no memory bandwidth figure"));
        } else if (peak.known()) {
            ridges = ridges.including(knee.value);
            body.points.push_back({.at = {knee.value, peak.value},
                                   .ink = ink_of(results, *chip),
                                   .emphasis = PlotPoint::Emphasis::strong,
                                   .hollow = !knee.comparable,
                                   .label = chip->short_name,
                                   .tooltip = tooltip_for(context, *chip, {&compute, &bandwidth, &ridge}),
                                   .ref = {FigureRef::Kind::metric, chip->id, ridge.id}});
        }
    }
    if (body.points.empty()) {
        return notes.finish(empty_chart(phrase("No rooflines to draw"),
                                        phrase("No shortlisted chip has both a peak rate and a memory bandwidth.")));
    }
    Range span{std::min(1.0, ridges.low / 2), ridges.high * 4};
    for (const Chip* chip : results.shortlist) {
        for (const Intensity& phase : intensities_of(results, *chip)) {
            span = span.including(phase.ops_per_byte * 1.5).including(phase.ops_per_byte);
        }
    }
    const PlotPoint highest = std::ranges::max(body.points, {}, [](const PlotPoint& point) { return point.at.y; });
    // The ridge points crowd together, so the names go at the ends of the roofs.
    std::vector<PlotPoint> ends = body.points;
    for (PlotPoint& end : ends) {
        end.at.x = span.high;
        end.marker = Marker::none;
    }
    for (PlotPoint& knee : body.points) {
        knee.label.clear();
        body.lines.push_back(
            {{{span.low, knee.at.y * span.low / knee.at.x}, knee.at, {span.high, knee.at.y}}, knee.ink, knee.hollow});
        if (knee.hollow) {
            notes.remark(
                phrase("A dashed roofline rests on SRAM, and holds only for the little data that fits on the chip."));
        }
    }
    append(body.points, ends);
    const std::vector<LegendEntry> legend = add_workload_points(results, body);
    body.labels_at_right = true;
    return notes.finish(
        {.title = say("The highest roof, {}, takes {} operations a byte to reach",
                      results.study.work<Serving>() ? say("{} TFLOPS", format_figure(highest.at.y))
                                                    : context.with_unit(compute, highest.at.y),
                      format_figure(highest.at.x)),
         .subtitle = phrase("Left of its ridge point a chip waits for memory; right of it, for arithmetic"),
         .legend = legend,
         .body = body});
}

} // namespace ridgepoint
