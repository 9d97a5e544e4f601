#include "core/report/views/chart_notes.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

Figure ChartNotes::measure(const Metric& metric, const Chip& chip) {
    Explanation why;
    Figure figure = results_.context().measure(metric, chip, &why);
    if (figure.known()) {
        estimated_ |= metric.needs_workload || figure.owned;
        for (const Citation& input : why.inputs) {
            cite(input.source);
        }
    }
    return figure;
}

std::optional<Figure> ChartNotes::plottable(const Metric& metric, const Chip& chip) {
    Figure figure = measure(metric, chip);
    if (!figure.known()) {
        leave_out(chip, say("no {} figure", in_sentence(results_.context().label(metric))));
        return std::nullopt;
    }
    if (!figure.comparable) {
        leave_out(chip, phrase("not comparable per chip"));
        return std::nullopt;
    }
    return figure;
}

void ChartNotes::cite(const std::string& source, const std::string& as_of) {
    if (const Source* found = results_.catalog().source(source)) {
        add_once(sources_, is_own_source(source) ? "user" : source);
        Credit& credit = credits_[found->publisher];
        ++credit.uses;
        credit.newest = std::max(credit.newest, as_of.empty() ? found->as_of : as_of);
    }
}

void ChartNotes::cite(const Option& option) {
    estimated_ = true;
    for (const Allocation* each : option.allocations()) {
        cite(each->offer->source, each->offer->as_of);
    }
}

void ChartNotes::leave_out(const Chip& chip, const std::string& reason) {
    Chips& chips = left_out_[reason];
    if (left_out_once_.emplace(&chips, &chip).second) {
        chips.push_back(&chip);
    }
}

void ChartNotes::remark(const std::string& sentence) {
    if (!sentence.empty()) {
        add_once(remarks_, sentence);
    }
}

ChartSpec ChartNotes::finish(ChartSpec chart) const {
    Strings sentences = remarks_;
    chart.rests_on_own = std::ranges::any_of(results_.shortlist, &Chip::own) || contains(sources_, "user");
    if (chart.rests_on_own) {
        sentences.push_back(fmt::format("{}.", own_legend));
    }
    Strings omissions;
    for (auto [reason, chips] : left_out_) {
        const auto others =
            std::ranges::stable_partition(chips, [&](const Chip* chip) { return results_.study.has_chip(chip->id); });
        const std::size_t named = std::max<std::size_t>(3, chips.size() - others.size());
        omissions.push_back(fmt::format("{} ({})", listed(short_names(chips), "and", named), reason));
    }
    if (!omissions.empty()) {
        sentences.push_back(say("Left out: {}.", joined(omissions, "; ")));
    }
    chart.note = joined(sentences, " ");

    Strings publishers = mapped(credits_, [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(publishers, std::greater{},
                             [&](const std::string& name) { return credits_.at(name).uses; });
    const std::string credit =
        listed(mapped(publishers,
                      [&](const std::string& name) {
                          const std::string& date = credits_.at(name).newest;
                          return date.empty() ? name : fmt::format("{} ({})", name, date.substr(0, 7));
                      }),
               "and", 2);
    if (publishers.empty()) {
        chart.source_line = estimated_ ? phrase("Estimates by Ridgepoint.")
                                       : say("Source: Ridgepoint catalog ({}).", results_.catalog().as_of);
    } else {
        chart.source_line =
            estimated_ ? say("Estimates by Ridgepoint, on figures from {}.", credit) : say("Source: {}.", credit);
    }
    if (estimated_ && !results_.study.costs.in_dollars()) {
        chart.source_line += " " + results_.study.costs.rate_sentence();
    }
    chart.sources = sources_;
    return chart;
}

ChartSpec empty_chart(std::string title, std::string reason) {
    return {.title = std::move(title), .body = NoChart{std::move(reason)}};
}

Ink ink_of(const StudyResults& results, const Chip& chip) {
    const auto colour = results.colour_of(chip);
    return colour ? Ink::chip(*colour) : Ink{Ink::Kind::other_chip};
}

Ink ink_of(const StudyResults& results, const Option& option) {
    if (option.api()) {
        return {Ink::Kind::neutral};
    }
    if (!results.shortlist.empty()) {
        return ink_of(results, *option.chip);
    }
    // In a search of the whole market, the leading chips take the shortlist's colours.
    std::vector<const Option*> shown = results.best_per_chip();
    std::erase_if(shown, [](const Option* each) { return each->api(); });
    const auto place = std::ranges::find(shown, option.chip, &Option::chip);
    return place == shown.end() ? ink_of(results, *option.chip) : Ink::chip(static_cast<int>(place - shown.begin()));
}

PlotPoint line_end(Point at, Ink ink, const std::string& label) {
    return {.at = at,
            .ink = ink,
            .marker = Marker::none,
            .emphasis = PlotPoint::Emphasis::strong,
            .label = label,
            .tooltip = label};
}

Marker marker_at(std::size_t index) {
    using enum Marker;
    constexpr std::array shapes{circle, square, triangle, diamond, inverted_triangle, cross, star};
    return shapes.at(index % shapes.size());
}

std::optional<Range> whisker_of(const Figure& figure) {
    return figure.range.width() > 0 ? std::optional(figure.range) : std::nullopt;
}

std::string tooltip_for(const MetricContext& context, const Chip& chip, const std::vector<const Metric*>& metrics) {
    const std::string status = context.catalog.status_of(chip);
    std::string text = chip.name() + (status.empty() ? "" : " (" + lower(status) + ")");
    for (const Metric* metric : metrics) {
        const Figure figure = context.measure(*metric, chip);
        text += fmt::format("\n{}: {}{}", context.label(*metric), context.describe(*metric, figure),
                            figure.owned ? phrase(", owned") : "");
    }
    return text;
}

} // namespace ridgepoint
