#include "core/report/chart_notes.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

Figure ChartNotes::measure(const Metric& metric, const Chip& chip) {
    Explanation why;
    Figure figure = findings_.context().measure(metric, chip, &why);
    if (figure.known()) {
        for (const Evidence& input : why.inputs) {
            cite(input.source);
        }
    }
    return figure;
}

std::optional<Figure> ChartNotes::plottable(const Metric& metric, const Chip& chip) {
    Figure figure = measure(metric, chip);
    if (!figure.known()) {
        leave_out(chip, say("no {} figure", in_sentence(findings_.context().label(metric))));
        return std::nullopt;
    }
    if (!figure.comparable) {
        leave_out(chip, phrase("not comparable per chip"));
        return std::nullopt;
    }
    return figure;
}

void ChartNotes::cite(const std::string& source) {
    if (const Source* found = findings_.catalog().source(source)) {
        add_once(sources_, is_own_source(source) ? "user" : source);
        ++uses_by_publisher_[found->publisher];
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
    if (std::ranges::any_of(findings_.shortlist, &Chip::own) || contains(sources_, "user")) {
        sentences.push_back(fmt::format("{}.", own_legend));
    }
    Strings omissions;
    for (auto [reason, chips] : left_out_) {
        const auto others =
            std::ranges::stable_partition(chips, [&](const Chip* chip) { return findings_.study.has_chip(chip->id); });
        const std::size_t named = std::max<std::size_t>(3, chips.size() - others.size());
        omissions.push_back(fmt::format("{} ({})", listed(short_names(chips), "and", named), reason));
    }
    if (!omissions.empty()) {
        sentences.push_back(phrase("Left out: ") + joined(omissions, "; ") + ".");
    }
    chart.note = joined(sentences, " ");

    Strings publishers = mapped(uses_by_publisher_, [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(publishers, std::greater{},
                             [&](const std::string& name) { return uses_by_publisher_.at(name); });
    const std::string credit = publishers.empty() ? phrase("Ridgepoint catalog") : listed(publishers, "and", 2);
    chart.source_line = say("Source: {}. Data as of {}.", credit, findings_.catalog().as_of);
    chart.sources = sources_;
    return chart;
}

ChartSpec empty_chart(std::string title, std::string reason) {
    return {.title = std::move(title), .body = NoChart{std::move(reason)}};
}

Ink ink_of(const Findings& findings, const Chip& chip) {
    const auto colour = findings.colour_of(chip);
    return colour ? Ink::chip(*colour)
                  : Ink{Ink::Kind::chip_class, static_cast<int>(findings.catalog().class_index(chip))};
}

Marker marker_at(std::size_t index) {
    return static_cast<Marker>(index % static_cast<std::size_t>(Marker::line));
}

std::optional<Range> whisker_of(const Figure& figure) {
    return figure.range.width() > 0 ? std::optional(figure.range) : std::nullopt;
}

std::string tooltip_for(const Context& context, const Chip& chip, const std::vector<const Metric*>& metrics) {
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
