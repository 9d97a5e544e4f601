#include "ui/export/slides/pptx_chart_parts.h"

#include "ui/export/slides/office_package.h"
#include "ui/theme/theme.h"

namespace ridgepoint::ui {
namespace {

std::string text_style() {
    return fmt::format(
        R"(<c:txPr><a:bodyPr/><a:lstStyle/><a:p><a:pPr><a:defRPr{}</a:defRPr></a:pPr><a:endParaRPr lang="en-GB"/></a:p></c:txPr>)",
        run_style(chart_type_size, light_theme().text));
}

} // namespace

std::string stroke(const QColor& colour, double points, bool dashed) {
    return fmt::format(R"(<a:ln w="{}">{}{}</a:ln>)", emu(points), solid_fill(colour),
                       dashed ? R"(<a:prstDash val="dash"/>)" : "");
}

std::string value_axis(int id, const AxisStyle& axis, const char* crosses) {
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
        run_style(chart_type_size, theme.muted), html_escaped(axis.title),
        html_escaped(axis.money ? R"([>=1000000]\$0.0,,"M";[>=10000]\$0,"k";\$General)"
                                : "[>=100]#,##0;[<0]-General;General"),
        3 - id, crosses, limit("majorUnit", axis.step));
}

std::string ChartData::series(const std::string& name, const std::string& content) {
    return fmt::format(R"(<c:ser><c:idx val="{0}"/><c:order val="{0}"/><c:tx>{1}</c:tx>{2}</c:ser>)", series_count_++,
                       name, content);
}

void ChartData::hide_next() {
    hidden_ += fmt::format(R"(<c:legendEntry><c:idx val="{}"/><c:delete val="1"/></c:legendEntry>)", series_count_);
}

NativeChart ChartData::finish(const std::string& plot, const char* legend_side) {
    const std::string legend =
        legend_side
            ? fmt::format(R"(<c:legend><c:legendPos val="{}"/>{}<c:overlay val="0"/></c:legend>)", legend_side, hidden_)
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

} // namespace ridgepoint::ui
