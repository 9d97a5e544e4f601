// A bar chart as PowerPoint's own.
#include "core/base/lookup.h"
#include "ui/charts/ticks.h"
#include "ui/export/slides/office_package.h"
#include "ui/export/slides/pptx_chart_parts.h"
#include "ui/theme/theme.h"

#include <ranges>

namespace ridgepoint::ui {
namespace {

std::string whiskers(ChartData& data, const BarChart& body) {
    if (std::ranges::none_of(body.bars, [](const Bar& bar) { return bar.whisker.has_value(); })) {
        return {};
    }
    const auto above =
        data.add(phrase("Range above"),
                 mapped(body.bars, [](const Bar& bar) { return bar.whisker ? bar.whisker->high - bar.total() : 0; }));
    const auto below =
        data.add(phrase("Range below"),
                 mapped(body.bars, [](const Bar& bar) { return bar.whisker ? bar.total() - bar.whisker->low : 0; }));
    return fmt::format(
        R"(<c:errBars><c:errBarType val="both"/><c:errValType val="cust"/><c:noEndCap val="0"/><c:plus>{}</c:plus><c:minus>{}</c:minus><c:spPr>{}</c:spPr></c:errBars>)",
        above.second, below.second, stroke(light_theme().text, 1));
}

std::string bar_series(ChartData& data, const BarChart& body, const std::string& categories, const LegendEntry& entry,
                       bool any_ink, bool last) {
    const Theme& theme = light_theme();
    std::vector<double> values;
    std::string colours;
    for (const Bar& bar : body.bars) {
        const BarPart* part =
            first_where(bar.parts, [&](const BarPart& each) { return any_ink || each.ink == entry.ink; });
        if (part && (any_ink || bar.muted) && part->ink.kind != Ink::Kind::clear) {
            colours +=
                fmt::format(R"(<c:dPt><c:idx val="{}"/><c:invertIfNegative val="0"/><c:spPr>{}</c:spPr></c:dPt>)",
                            values.size(), solid_fill(theme.tint(theme.colour(part->ink), bar.muted ? 0.45F : 1)));
        }
        values.push_back(part ? part->value : 0);
    }
    const auto [name, numbers] = data.add(entry.label, values);
    return data.series(
        name, fmt::format(R"(<c:spPr>{}</c:spPr><c:invertIfNegative val="0"/>{}{}<c:cat>{}</c:cat><c:val>{}</c:val>)",
                          solid_fill(theme.colour(entry.ink)), colours, last ? whiskers(data, body) : "", categories,
                          numbers));
}

/// A series with no fill and no name, so that the legend shows nothing of it.
std::string clear_series(ChartData& data, const std::vector<double>& values, const std::string& categories,
                         const std::string& labels = {}) {
    const auto [name, numbers] = data.add(" ", values);
    return data.series(
        name,
        fmt::format(R"(<c:spPr><a:noFill/></c:spPr><c:invertIfNegative val="0"/>{}<c:cat>{}</c:cat><c:val>{}</c:val>)",
                    labels, categories, numbers));
}

/// A clear bar passes the whisker, and a second carries the data label and keeps room for it on the axis.
std::string label_series(ChartData& data, const BarChart& body, const std::string& categories) {
    constexpr double letter_share = 0.012;
    double longest = 0;
    std::size_t letters = 0;
    for (const Bar& bar : body.bars) {
        longest = std::max(longest, bar.reach());
        letters = std::max(letters, character_count(bar.text));
    }
    const double per_letter = longest * letter_share / (1 - std::min(letter_share * static_cast<double>(letters), 0.6));
    const char* shown =
        R"(<c:showLegendKey val="0"/><c:showVal val="1"/><c:showCatName val="0"/><c:showSerName val="0"/>)"
        R"(<c:showPercent val="0"/><c:showBubbleSize val="0"/>)";
    std::string labels;
    std::vector<double> gaps;
    std::vector<double> room;
    for (const Bar& bar : body.bars) {
        labels += fmt::format(
            R"(<c:dLbl><c:idx val="{}"/><c:tx><c:rich><a:bodyPr wrap="none"/><a:lstStyle/><a:p><a:r><a:rPr{}</a:rPr><a:t>{}</a:t></a:r></a:p>)"
            R"(</c:rich></c:tx><c:dLblPos val="inBase"/>{}</c:dLbl>)",
            room.size(), run_style(chart_type_size, light_theme().text, !bar.muted), html_escaped(bar.text), shown);
        gaps.push_back(per_letter / 2 + (bar.whisker ? std::max(bar.whisker->high - bar.total(), 0.0) : 0));
        room.push_back(per_letter * static_cast<double>(character_count(bar.text) + 1));
    }
    const std::string spacer = clear_series(data, gaps, categories);
    return spacer + clear_series(data, room, categories, fmt::format("<c:dLbls>{}{}</c:dLbls>", labels, shown));
}

/// Floating bars start at a spacer's end. One that starts below zero has to be stacked outwards from zero both ways.
BarChart from_zero(BarChart body, std::vector<LegendEntry>& entries) {
    const std::vector<LegendEntry> visible = entries;
    entries = {{"Start", {Ink::Kind::clear, 0}}, {"End", {Ink::Kind::clear, 1}}};
    const auto mirrored = [](Ink ink) {
        return Ink{ink.kind, ink.index + static_cast<int>(light_theme().series.size())};
    };
    append(entries, visible);
    for (const LegendEntry& entry : std::views::reverse(visible)) {
        entries.push_back({say("{}, below zero", entry.label), mirrored(entry.ink)});
    }
    for (Bar& bar : body.bars) {
        double at = body.origin + bar.parts.front().value;
        std::vector<BarPart> parts{{std::max(at, 0.0), entries[0].ink},
                                   {std::min(body.origin + bar.total(), 0.0), entries[1].ink}};
        for (const BarPart& part : std::span(bar.parts).subspan(1)) {
            parts.push_back({std::max(at + part.value, 0.0) - std::max(at, 0.0), part.ink});
            parts.push_back({std::min(at, 0.0) - std::min(at + part.value, 0.0), mirrored(part.ink)});
            at += part.value;
        }
        bar.parts = parts;
    }
    return body;
}

} // namespace

NativeChart bar_chart(const ChartSpec& chart, BarChart body) {
    std::vector<LegendEntry> entries =
        chart.legend.empty() ? std::vector<LegendEntry>{{body.axis, {Ink::Kind::accent}}} : chart.legend;
    const bool floating = std::ranges::any_of(
        body.bars, [](const Bar& bar) { return !bar.parts.empty() && bar.parts.front().ink.kind == Ink::Kind::clear; });
    if (floating) {
        body = from_zero(body, entries);
    }
    ChartData data;
    const std::string categories = data.add("", mapped(body.bars, &Bar::label)).second;
    std::string series;
    for (const LegendEntry& entry : entries) {
        if (floating && !contains(chart.legend, entry)) {
            data.hide_next();
        }
        series += bar_series(data, body, categories, entry, chart.legend.empty(), &entry == &entries.back());
    }
    series += label_series(data, body, categories);
    // Left to itself, a narrow chart gets more ticks than it has room for.
    const double longest = std::ranges::max(mapped(body.bars, &Bar::reach));
    const std::vector<Tick> ticks =
        longest > 0 && !floating ? ticks_for({.log = false}, {0, longest}, 4) : std::vector<Tick>();
    const std::optional<double> step = ticks.size() > 1 ? std::optional(ticks[1].value - ticks[0].value) : std::nullopt;
    return data.finish(
        fmt::format(
            R"(<c:barChart><c:barDir val="bar"/><c:grouping val="stacked"/><c:varyColors val="0"/>{}<c:gapWidth val="55"/><c:overlap val="100"/>)"
            R"(<c:axId val="2"/><c:axId val="1"/></c:barChart><c:catAx><c:axId val="2"/><c:scaling><c:orientation val="maxMin"/></c:scaling><c:delete val="0"/>)"
            R"(<c:axPos val="l"/><c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="low"/><c:spPr>{}</c:spPr><c:crossAx val="1"/>)"
            R"(<c:crosses val="autoZero"/></c:catAx>{})",
            series, stroke(light_theme().outline, 1),
            value_axis(1, {body.axis, body.money, false, floating ? std::nullopt : std::optional(0.0), {}, step},
                       "max")),
        chart.legend.empty() ? nullptr : "t");
}

} // namespace ridgepoint::ui
