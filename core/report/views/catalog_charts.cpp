// Charts over the whole catalog: one metric against another, and generations over time.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/report/views/chart_notes.h"
#include "core/report/views/charts.h"

#include <numeric>

namespace ridgepoint {
namespace {

using Emphasis = PlotPoint::Emphasis;

/// The points of a catalog chart, each with its chip.
struct Cloud {
    PlotChart plot;
    Chips chips;
};

Axis axis_for(const MetricContext& context, const Metric& metric, const std::vector<double>& values) {
    const auto [least, most] = std::ranges::minmax(values);
    Axis axis{.label = context.heading(metric), .log = least > 0 && most / least > 12};
    if (metric.notation == Notation::year) {
        axis.ticks = Axis::Ticks::year;
    } else if (metric.notation == Notation::money) {
        axis.ticks = Axis::Ticks::money;
    }
    return axis;
}

/// The study's, or where it allows all, those of its finalists.
std::vector<Segment> segments_shown(const StudyResults& results) {
    std::vector<Segment> segments = results.study.procurement.segments;
    if (segments.empty()) {
        for (const Option* option : results.best_per_chip()) {
            if (option->contender()) {
                add_once(segments, *option->chip->segment());
            }
        }
    }
    return segments.empty() ? std::vector{Segment::datacenter} : segments;
}

template <class Wanted>
Cloud cloud_of(const StudyResults& results, const ChartRequest& request, const Metric& x, ChartNotes& notes,
               const Wanted& wanted) {
    const MetricContext context = results.context();
    const Metric& y = context.metric(request.metric);
    const std::vector<Segment> segments = segments_shown(results);
    Cloud cloud;
    for (const Chip& chip : results.catalog().chips) {
        const bool shortlisted = results.study.has_chip(chip.id);
        const bool in_segment = request.all_segments || contains(segments, *chip.segment());
        if (!wanted(chip) || (!shortlisted && !in_segment)) {
            continue;
        }
        const auto up = notes.plottable(y, chip);
        const auto across = up ? notes.plottable(x, chip) : std::nullopt;
        if (!across) {
            continue;
        }
        const bool owned = up->owned || across->owned;
        if (owned && !shortlisted) {
            notes.leave_out(chip, phrase("no rental price"));
            continue;
        }
        const auto whisker = [&](const Figure& figure) {
            return shortlisted && !figure.owned ? whisker_of(figure) : std::nullopt;
        };
        const bool available = chip.availability().value_or(Availability::announced) != Availability::announced;
        cloud.chips.push_back(&chip);
        cloud.plot.points.push_back(
            {.at = {across->value, up->value},
             .x_range = whisker(*across),
             .y_range = whisker(*up),
             .ink = ink_of(results, chip),
             .marker = marker_at(results.catalog().class_index(chip)),
             .emphasis = shortlisted ? Emphasis::strong : Emphasis::faint,
             .hollow = !available || results.catalog().is_legacy(chip) || owned || !up->eligible || !across->eligible,
             .label = chip.short_name + (owned ? phrase(" (owned)") : ""),
             .tooltip = tooltip_for(context, chip, {&y, &x}),
             .ref = {FigureRef::Kind::chip, chip.id}});
    }
    if (!cloud.chips.empty()) {
        cloud.plot.x =
            axis_for(context, x, mapped(cloud.plot.points, [](const PlotPoint& point) { return point.at.x; }));
        cloud.plot.y =
            axis_for(context, y, mapped(cloud.plot.points, [](const PlotPoint& point) { return point.at.y; }));
    }
    return cloud;
}

void promote(PlotPoint& point) {
    point.emphasis = std::min(point.emphasis, Emphasis::notable);
}

/// Draws the frontier of the chips that can be had, and returns them.
Chips add_frontier(Cloud& cloud, Better x, Better y) {
    std::vector<std::size_t> solid(cloud.chips.size());
    std::iota(solid.begin(), solid.end(), 0);
    std::erase_if(solid, [&](std::size_t index) { return cloud.plot.points[index].hollow; });
    PlotLine line{.dashed = true};
    Chips chips;
    for (const std::size_t place :
         pareto_frontier(mapped(solid, [&](std::size_t index) { return cloud.plot.points[index].at; }), x, y)) {
        PlotPoint& point = cloud.plot.points[solid[place]];
        promote(point);
        line.points.push_back(point.at);
        chips.push_back(cloud.chips[solid[place]]);
    }
    cloud.plot.lines.push_back(line);
    return chips;
}

std::string frontier_title(const StudyResults& results, Chips frontier, const std::string& subject) {
    const std::size_t size = frontier.size();
    std::erase_if(frontier, [&](const Chip* chip) { return !results.study.has_chip(chip->id); });
    if (frontier.empty()) {
        return results.shortlist.empty()
                   ? say("The frontier of {} holds {}", subject, counted(static_cast<double>(size), "chip"))
                   : say("No shortlisted chip is on the frontier of {}", subject);
    }
    return say("{} {} on the frontier of {}", listed(short_names(frontier), "and", 3),
               frontier.size() == 1 ? phrase("is") : "are", subject);
}

std::string scope_of(const StudyResults& results, const ChartRequest& request, std::size_t count) {
    const auto segments = mapped(segments_shown(results), [](Segment segment) { return lower(label_of(segment)); });
    return counted(static_cast<double>(count), "chip") +
           (request.all_segments ? "" : say(" for {} use or shortlisted", listed(segments)));
}

/// The vendor's points that set a new record, by year.
std::vector<std::size_t> record_setters(const Cloud& cloud, const std::string& vendor, Better better) {
    std::vector<std::size_t> own(cloud.chips.size());
    std::iota(own.begin(), own.end(), 0);
    std::erase_if(own, [&](std::size_t index) { return cloud.chips[index]->vendor() != vendor; });
    const auto places = pareto_frontier(mapped(own, [&](std::size_t index) { return cloud.plot.points[index].at; }),
                                        Better::lower, better);
    return mapped(places, [&](std::size_t place) { return own[place]; });
}

} // namespace

std::vector<std::size_t> pareto_frontier(const std::vector<Point>& points, Better x, Better y) {
    const auto cost = [](double value, Better better) { return better == Better::lower ? value : -value; };
    const auto costs = [&](std::size_t index) { return std::pair(cost(points[index].x, x), cost(points[index].y, y)); };
    std::vector<std::size_t> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, costs);
    std::vector<std::size_t> frontier;
    for (const std::size_t index : order) {
        if (frontier.empty() || costs(index).second < costs(frontier.back()).second ||
            costs(index) == costs(frontier.back())) {
            frontier.push_back(index);
        }
    }
    std::ranges::stable_sort(frontier, {}, [&](std::size_t index) { return points[index].x; });
    return frontier;
}

ChartSpec scatter_chart(const StudyResults& results, const ChartRequest& request) {
    const MetricContext context = results.context();
    const Metric& x = context.metric(request.against);
    const Metric& y = context.metric(request.metric);
    const std::string subject = say("{} against {}", in_sentence(context.label(y)), in_sentence(context.label(x)));
    ChartNotes notes(results);
    Cloud cloud = cloud_of(results, request, x, notes, [](const Chip&) { return true; });
    if (cloud.chips.empty()) {
        return notes.finish(empty_chart(capitalised(subject), phrase("No chip has both figures.")));
    }
    ChartSpec chart{.title = capitalised(subject),
                    .subtitle = scope_of(results, request, cloud.chips.size()) +
                                phrase("; shortlisted ones are larger, in their own colours")};
    const auto& classes = results.catalog().classes;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        if (contains(mapped(cloud.chips, &Chip::class_id), classes[index].id)) {
            chart.legend.push_back({classes[index].label, {Ink::Kind::other_chip}, marker_at(index)});
        }
    }
    if (x.better != Better::neither && y.better != Better::neither) {
        chart.title = frontier_title(results, add_frontier(cloud, x.better, y.better), subject);
        chart.legend.push_back({phrase("Pareto frontier"), {}, Marker::dashes});
    }
    if (std::ranges::any_of(cloud.plot.points, &PlotPoint::hollow)) {
        notes.remark(phrase("Hollow: announced, legacy or not eligible, and kept off the frontier."));
    }
    chart.body = std::move(cloud.plot);
    return notes.finish(std::move(chart));
}

ChartSpec generations_chart(const StudyResults& results, const ChartRequest& request) {
    const MetricContext context = results.context();
    const Metric& y = context.metric(request.metric);
    Strings vendors;
    for (const Chip* chip : results.shortlist) {
        add_once(vendors, chip->vendor());
    }
    vendors = request.vendor.empty() ? vendors : Strings{request.vendor};
    ChartNotes notes(results);
    Cloud cloud = cloud_of(results, request, context.metric("release_year"), notes,
                           [&](const Chip& chip) { return contains(vendors, chip.vendor()); });
    if (cloud.chips.empty()) {
        return notes.finish(
            empty_chart(phrase("No generations to draw"),
                        phrase("Shortlist or choose a vendor whose chips have this figure and a year.")));
    }
    ChartSpec chart{.title = say("{} by year of release", context.label(y)),
                    .subtitle = phrase("Lines join each vendor's record-setting chips")};
    double greatest_gain = 1;
    for (std::size_t index = 0; index < vendors.size(); ++index) {
        const auto records = record_setters(cloud, vendors[index], y.better);
        if (records.empty()) {
            continue;
        }
        auto& points = cloud.plot.points;
        for (std::size_t each = 0; each < points.size(); ++each) {
            if (cloud.chips[each]->vendor() == vendors[index]) {
                points[each].marker = marker_at(index);
                points[each].ink = points[each].emphasis == Emphasis::strong ? points[each].ink : Ink::series(index);
                points[each].hollow = cloud.chips[each]->availability() == Availability::announced;
            }
        }
        std::ranges::for_each(records, [&](std::size_t record) { promote(points[record]); });
        cloud.plot.lines.push_back({.points = mapped(records, [&](std::size_t record) { return points[record].at; }),
                                    .ink = Ink::series(index),
                                    .faint = true});
        chart.legend.push_back({vendors[index], Ink::series(index), marker_at(index)});

        const Point first = points[records.front()].at;
        const Point last = points[records.back()].at;
        const double gain = std::min(first.y, last.y) > 0 ? std::max(last.y / first.y, first.y / last.y) : 1;
        if (gain > greatest_gain) {
            greatest_gain = gain;
            chart.title = say("{}'s best {} {} {} from {:.0f} to {:.0f}", vendors[index], in_sentence(context.label(y)),
                              last.y > first.y ? "rose" : "fell", format_ratio(gain), first.x, last.x);
        }
    }
    if (std::ranges::any_of(cloud.plot.points, &PlotPoint::hollow)) {
        notes.remark(phrase("Hollow: announced."));
    }
    chart.body = std::move(cloud.plot);
    return notes.finish(std::move(chart));
}

} // namespace ridgepoint
