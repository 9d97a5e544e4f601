#include "core/report/document/section_writer.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/report/spec/chart_table.h"

namespace ridgepoint {
namespace {

constexpr std::size_t rows_on_a_slide = 9;
constexpr std::size_t points_on_a_slide = 6;
/// Two lines. Beyond them, the sources go to the speaker's notes.
constexpr std::size_t longest_footnote = 280;

/// In runs of nearly equal length, so that the last slide is not left with one item.
template <class T>
std::vector<std::vector<T>> dealt(const std::vector<T>& items, std::size_t most) {
    std::vector<std::vector<T>> runs((items.size() + most - 1) / most);
    const std::size_t length = (items.size() + runs.size() - 1) / runs.size();
    for (std::size_t index = 0; index < items.size(); ++index) {
        runs[index / length].push_back(items[index]);
    }
    return runs;
}

/// Ranges and ratios under the figures cannot be read from the back of a room. Words such as "yours" stay.
void drop_small_print(Row& row) {
    for (Cell& cell : row.cells) {
        Strings words = split(cell.detail, ' ');
        std::erase_if(
            words, [](const std::string& word) { return word.find("–") != std::string::npos || word.ends_with("×"); });
        cell.detail = joined(words, " ");
    }
}

std::string numbered(const std::string& headline, std::size_t index, std::size_t count) {
    return count == 1 ? headline : say("{} ({} of {})", headline, index + 1, count);
}

/// The chart's title, subtitle and notes become the slide's own.
Slide slide_of(ChartSpec chart) {
    Slide slide{.headline = std::exchange(chart.title, {}), .line = std::exchange(chart.subtitle, {})};
    slide.footnote = trimmed(chart.note + " " + chart.source_line);
    if (character_count(slide.footnote) > longest_footnote && !chart.note.empty()) {
        slide.footnote = chart.note;
        slide.notes = chart.source_line;
    }
    chart.note.clear();
    chart.source_line.clear();
    // A legend that only repeats the labels on the lines is not worth its room here.
    if (const auto* plot = std::get_if<PlotChart>(&chart.body);
        plot && is_line_chart(*plot) && !plot->labels_at_right) {
        chart.legend.clear();
    }
    slide.exhibit = std::move(chart);
    return slide;
}

} // namespace

TableSpec with_meaning(TableSpec table, std::string sentence) {
    table.meaning = std::move(sentence);
    return table;
}

void SectionWriter::chart(ChartSpec spec, Media media) {
    if (std::holds_alternative<NoChart>(spec.body)) {
        return;
    }
    if (media != Media::paper) {
        slides.push_back(slide_of(spec));
    }
    if (media != Media::slides) {
        blocks.emplace_back(std::move(spec));
    }
}

void SectionWriter::chart_under(const std::string& headline, ChartSpec spec) {
    const std::size_t before = slides.size();
    chart(std::move(spec));
    if (slides.size() > before) {
        slides.back().headline = headline;
    }
}

void SectionWriter::table(TableSpec spec, const std::string& finding, Media media) {
    if (spec.rows.empty()) {
        return;
    }
    spec.title = spec.title.empty() ? finding : spec.title;
    auto runs = media == Media::paper ? std::vector<std::vector<Row>>() : dealt(spec.rows, rows_on_a_slide);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        // A group that has only just begun moves whole to the next slide.
        std::vector<Row>& rows = runs[index];
        const auto group = std::find_if(rows.end() - std::min<std::ptrdiff_t>(2, std::ssize(rows) - 1), rows.end(),
                                        std::mem_fn(&Row::is_heading));
        if (index + 1 < runs.size() && !runs[index + 1].front().is_heading()) {
            runs[index + 1].insert(runs[index + 1].begin(), group, rows.end());
            rows.erase(group, rows.end());
        }
        std::ranges::for_each(rows, drop_small_print);
        slides.push_back({.headline = numbered(finding, index, runs.size()),
                          .exhibit = TableSpec{spec.corner, spec.columns, runs[index]},
                          .footnote = spec.note});
    }
    if (media != Media::slides) {
        blocks.emplace_back(std::move(spec));
    }
}

void SectionWriter::in_appendix(const std::string& title, TableSpec spec) {
    if (!spec.rows.empty()) {
        appendix.emplace_back(Heading{say("Appendix: {}", title)});
        appendix.emplace_back(std::move(spec));
    }
}

void SectionWriter::list(const std::string& title, const std::vector<Reason>& items, Media media) {
    if (items.empty()) {
        return;
    }
    const auto runs = dealt(items, points_on_a_slide);
    for (std::size_t index = 0; index < runs.size() && media != Media::paper; ++index) {
        slides.push_back({.headline = numbered(title, index, runs.size()), .points = runs[index]});
    }
    if (media != Media::slides) {
        blocks.emplace_back(Heading{title, false});
        blocks.emplace_back(Bullets{items});
    }
}

void SectionWriter::list(const std::string& title, const Strings& items, Media media) {
    list(title, mapped(items, [](const std::string& text) { return Reason{.text = text}; }), media);
}

} // namespace ridgepoint
