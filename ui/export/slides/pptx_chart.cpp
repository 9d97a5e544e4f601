#include "ui/export/slides/pptx_chart.h"

#include "core/base/lookup.h"
#include "core/import/sheet.h"
#include "core/io/markup.h"
#include "core/report/spec/chart_table.h"
#include "ui/charts/ticks.h"
#include "ui/export/slides/office_package.h"
#include "ui/export/spreadsheet.h"
#include "ui/theme/theme.h"

#include <ranges>

namespace ridgepoint::ui {
namespace {

constexpr double type_size = 15;

std::string text_style() {
    return fmt::format(
        R"(<c:txPr><a:bodyPr/><a:lstStyle/><a:p><a:pPr><a:defRPr{}</a:defRPr></a:pPr><a:endParaRPr lang="en-GB"/></a:p></c:txPr>)",
        run_style(type_size, light_theme().text));
}

std::string stroke(const QColor& colour, double points, bool dashed = false) {
    return fmt::format(R"(<a:ln w="{}">{}{}</a:ln>)", std::lround(points * 12700), solid_fill(colour),
                       dashed ? R"(<a:prstDash val="dash"/>)" : "");
}

struct AxisStyle {
    std::string title;
    bool money = false;
    bool log = false;
    std::optional<double> least;
    std::optional<double> most;
    std::optional<double> step;
};

/// Axis 1 runs across and axis 2 up.
std::string value_axis(int id, const AxisStyle& axis, const char* crosses = "min") {
    const Theme& theme = light_theme();
    const auto limit = [](const char* end, std::optional<double> value) {
        return value ? fmt::format(R"(<c:{} val="{}"/>)", end, *value) : "";
    };
    return fmt::format(
        R"(<c:valAx><c:axId val="{}"/><c:scaling>{}<c:orientation val="minMax"/>{}</c:scaling><c:delete val="0"/><c:axPos val="{}"/>)"
        R"(<c:majorGridlines><c:spPr>{}</c:spPr></c:majorGridlines><c:title><c:tx><c:rich><a:bodyPr{}/><a:lstStyle/><a:p><a:r><a:rPr{}</a:rPr>)"
        R"(<a:t>{}</a:t></a:r></a:p></c:rich></c:tx><c:overlay val="0"/></c:title><c:numFmt formatCode="{}" sourceLinked="0"/>)"
        R"(<c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="nextTo"/><c:spPr><a:ln><a:noFill/></a:ln></c:spPr>)"
        R"(<c:crossAx val="{}"/><c:crosses val="{}"/><c:crossBetween val="between"/>{}</c:valAx>)",
        id, axis.log ? R"(<c:logBase val="10"/>)" : "", limit("max", axis.most) + limit("min", axis.least),
        id == 1 ? "b" : "l", stroke(theme.border, 0.75), id == 1 ? "" : R"( rot="-5400000" vert="horz")",
        run_style(type_size, theme.muted), html_escaped(axis.title + (axis.log ? phrase(", log scale") : "")),
        html_escaped(axis.money ? R"([>=1000000]\$0.0,,"M";[>=10000]\$0,"k";\$General)"
                                : "[>=100]#,##0;[<0]-General;General"),
        3 - id, crosses, limit("majorUnit", axis.step));
}

/// Writes each list of values once into the workbook, and returns the chart's reference to it.
class ChartData {
public:
    ChartData() { book_.add_sheet("Data", {32, 18}); }

    /// The reference to the column's heading, and the one to its values.
    template <class T>
    std::pair<std::string, std::string> add(const std::string& heading, const std::vector<T>& values) {
        book_.put(0, next_, heading, Spreadsheet::Style::header);
        std::string points;
        for (std::size_t row = 0; row < values.size(); ++row) {
            book_.put(row + 1, next_, values[row]);
            points +=
                fmt::format(R"(<c:pt idx="{}"><c:v>{}</c:v></c:pt>)", row, html_escaped(fmt::to_string(values[row])));
        }
        const std::string letters = column_letters(next_++);
        return {
            fmt::format(
                R"(<c:strRef><c:f>Data!${}$1</c:f><c:strCache><c:ptCount val="1"/><c:pt idx="0"><c:v>{}</c:v></c:pt></c:strCache></c:strRef>)",
                letters, html_escaped(heading)),
            fmt::format(
                R"(<c:{0}Ref><c:f>Data!${1}$2:${1}${2}</c:f><c:{0}Cache><c:ptCount val="{3}"/>{4}</c:{0}Cache></c:{0}Ref>)",
                std::is_same_v<T, double> ? "num" : "str", letters, values.size() + 1, values.size(), points)};
    }

    std::string series(const std::string& name, const std::string& content) {
        return fmt::format(R"(<c:ser><c:idx val="{0}"/><c:order val="{0}"/><c:tx>{1}</c:tx>{2}</c:ser>)",
                           series_count_++, name, content);
    }

    /// Keeps the next series out of the legend.
    void hide_next() {
        hidden_ += fmt::format(R"(<c:legendEntry><c:idx val="{}"/><c:delete val="1"/></c:legendEntry>)", series_count_);
    }

    /// `legend_side` is "t" or "r", or null for no legend.
    NativeChart finish(const std::string& plot, const char* legend_side) {
        const std::string legend =
            legend_side ? fmt::format(R"(<c:legend><c:legendPos val="{}"/>{}<c:overlay val="0"/></c:legend>)",
                                      legend_side, hidden_)
                        : "";
        return {
            xml_part(
                "c:chartSpace",
                fmt::format(
                    R"(<c:roundedCorners val="0"/><c:chart><c:autoTitleDeleted val="1"/><c:plotArea><c:layout/>{}</c:plotArea>{})"
                    R"(<c:plotVisOnly val="1"/></c:chart>{}<c:externalData r:id="rId1"><c:autoUpdate val="0"/></c:externalData>)",
                    plot, legend, text_style())),
            book_.finish()};
    }

private:
    Spreadsheet book_{"", ""};
    std::size_t next_ = 0;
    std::size_t series_count_ = 0;
    std::string hidden_;
};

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
        longest = std::max({longest, bar.total(), bar.whisker ? bar.whisker->high : 0});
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
            room.size(), run_style(type_size, light_theme().text, !bar.muted), html_escaped(bar.text), shown);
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
        entries.push_back({entry.label + phrase(", below zero"), mirrored(entry.ink)});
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
        if (floating && !contains(mapped(chart.legend, &LegendEntry::label), entry.label)) {
            data.hide_next();
        }
        series += bar_series(data, body, categories, entry, chart.legend.empty(), &entry == &entries.back());
    }
    series += label_series(data, body, categories);
    // Left to itself, a narrow chart gets more ticks than it has room for.
    const double longest = std::ranges::max(
        mapped(body.bars, [](const Bar& bar) { return bar.whisker ? bar.whisker->high : bar.total(); }));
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

NativeChart line_chart(const PlotChart& body) {
    const Theme& theme = light_theme();
    ChartData data;
    std::string series;
    std::optional<Range> across;
    std::optional<Range> up;
    const auto add = [&](const std::string& label, const std::vector<Point>& points, const std::string& look) {
        for (const Point& point : points) {
            across = across.value_or(Range::exactly(point.x)).including(point.x);
            up = up.value_or(Range::exactly(point.y)).including(point.y);
        }
        const std::string xs = data.add(body.x.label, mapped(points, &Point::x)).second;
        const auto [name, ys] = data.add(label, mapped(points, &Point::y));
        series += data.series(
            name, fmt::format(R"({}<c:xVal>{}</c:xVal><c:yVal>{}</c:yVal><c:smooth val="0"/>)", look, xs, ys));
    };
    const auto as_line = [](const std::string& pen) {
        return "<c:spPr>" + pen + R"(</c:spPr><c:marker><c:symbol val="none"/></c:marker>)";
    };
    for (const PlotLine& line : body.lines) {
        add(name_of(body, line), line.points, as_line(stroke(theme.colour(line.ink), 2.25, line.dashed)));
    }
    if (body.rule && up) {
        add(body.rule->label, {{body.rule->x, up->low}, {body.rule->x, up->high}},
            as_line(stroke(theme.text, 1, true)));
    }
    for (const PlotPoint& point : body.points) {
        if (point.marker == Marker::none) {
            continue;
        }
        if (point.label.empty() || contains(mapped(body.lines, &PlotLine::ink), point.ink)) {
            data.hide_next();
        }
        add(point.label.empty() ? split(point.tooltip, '\n').front() : point.label, {point.at},
            fmt::format(
                R"(<c:spPr>{0}<a:ln><a:noFill/></a:ln></c:spPr><c:marker><c:symbol val="circle"/><c:size val="9"/><c:spPr>{0}</c:spPr></c:marker>)",
                solid_fill(theme.colour(point.ink))));
    }
    const auto style_of = [](const Axis& axis, Range span) {
        return AxisStyle{axis.label, axis.ticks == Axis::Ticks::money, axis.log,
                         axis.log ? std::pow(10, std::floor(std::log10(span.low))) : 0,
                         axis.log ? std::optional(span.high * 1.25) : std::nullopt};
    };
    return data.finish(
        fmt::format(
            R"(<c:scatterChart><c:scatterStyle val="lineMarker"/><c:varyColors val="0"/>{}<c:axId val="1"/><c:axId val="2"/></c:scatterChart>{}{})",
            series, value_axis(1, style_of(body.x, *across)), value_axis(2, style_of(body.y, *up))),
        "r");
}

} // namespace

std::optional<NativeChart> native_chart(const ChartSpec& chart) {
    if (const auto* bars = std::get_if<BarChart>(&chart.body)) {
        return bar_chart(chart, *bars);
    }
    const auto* plot = std::get_if<PlotChart>(&chart.body);
    const bool zoomed = chart.request && chart.request->zoom;
    return plot && is_line_chart(*plot) && !zoomed ? std::optional(line_chart(*plot)) : std::nullopt;
}

} // namespace ridgepoint::ui
