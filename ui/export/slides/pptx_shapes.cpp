#include "ui/export/slides/pptx_shapes.h"

#include "core/base/lookup.h"
#include "core/io/markup.h"
#include "ui/export/slides/office_package.h"

namespace ridgepoint::ui {
namespace {

std::string place(const char* element, const QRectF& box) {
    return fmt::format(R"(<{0}><a:off x="{1}" y="{2}"/><a:ext cx="{3}" cy="{4}"/></{0}>)", element, emu(box.left()),
                       emu(box.top()), emu(box.width()), emu(box.height()));
}

std::string rectangle(const QRectF& box) {
    return place("a:xfrm", box) + R"(<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>)";
}

std::string style_of(const Lettering& lettering) {
    return run_style(lettering.font.pixelSize(), lettering.colour, lettering.font.weight() > QFont::Normal);
}

} // namespace

std::string paragraphs_of(const std::string& text, const std::string& style, const std::string& layout) {
    return joined(mapped(split(text, '\n'),
                         [&](const std::string& line) {
                             return line.empty()
                                        ? fmt::format("<a:p>{}<a:endParaRPr{}</a:endParaRPr></a:p>", layout, style)
                                        : fmt::format("<a:p>{}<a:r><a:rPr{}</a:rPr><a:t>{}</a:t></a:r></a:p>", layout,
                                                      style, html_escaped(line));
                         }),
                  "");
}

std::string Shapes::identity(const std::string& name, const std::string& description) {
    return fmt::format(R"(<p:cNvPr id="{}" name="{}" descr="{}"/>)", next_id_++, name, html_escaped(description));
}

void Shapes::add_shape(const std::string& name, const QRectF& box, const std::string& placeholder,
                       const std::string& paragraphs, const std::string& look) {
    const std::string text =
        paragraphs.empty()
            ? ""
            : R"(<p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"><a:normAutofit/></a:bodyPr><a:lstStyle/>)" +
                  paragraphs + "</p:txBody>";
    shapes_ +=
        fmt::format("<p:sp><p:nvSpPr>{}<p:cNvSpPr{}/><p:nvPr>{}</p:nvPr></p:nvSpPr><p:spPr>{}{}</p:spPr>{}</p:sp>",
                    identity(name), placeholder.empty() && !paragraphs.empty() ? R"( txBox="1")" : "",
                    placeholder.empty() ? "" : "<p:ph " + placeholder + "/>", rectangle(box), look, text);
}

void Shapes::add_text(const std::string& name, const SlideText& text, const std::string& placeholder) {
    if (!text.text.empty()) {
        const std::string shown = joined(text.lettering.lines(text.text, text.box.width(), text.most_lines), " ");
        add_shape(name, text.box, placeholder,
                  paragraphs_of(shown.ends_with("…") ? shown : text.text, style_of(text.lettering),
                                R"(<a:pPr marL="0" indent="0"><a:buNone/></a:pPr>)"));
    }
}

void Shapes::add_points(const SlideLayout& layout) {
    std::string paragraphs;
    for (const auto& [title, text] : layout.point_texts) {
        const std::string space = fmt::format(R"(<a:spcBef><a:spcPts val="{}"/></a:spcBef>)",
                                              paragraphs.empty() ? 0 : 65 * text.lettering.font.pixelSize());
        if (layout.bulleted) {
            paragraphs +=
                paragraphs_of(text.text, style_of(text.lettering),
                              R"(<a:pPr marL="330200" indent="-330200">)" + space + R"(<a:buChar char="•"/></a:pPr>)");
            continue;
        }
        // A title beside its text hangs in the margin; one above it is followed by a line break.
        const long indent = emu(text.box.left() - title.box.left());
        const std::string style = style_of(text.lettering);
        paragraphs += fmt::format(
            R"(<a:p><a:pPr marL="{0}" indent="{1}">{2}<a:buNone/><a:tabLst><a:tab pos="{0}" algn="l"/></a:tabLst></a:pPr>)"
            R"(<a:r><a:rPr{3}</a:rPr><a:t>{4}</a:t></a:r>{5}<a:r><a:rPr{6}</a:rPr><a:t>{7}</a:t></a:r></a:p>)",
            indent, -indent, space, style_of(title.lettering), html_escaped(title.text), indent > 0 ? "" : "<a:br/>",
            style, html_escaped((indent > 0 ? "\t" : "") + text.text));
    }
    add_shape("Points", layout.points, R"(type="body" idx="1")", paragraphs);
}

void Shapes::add_frame(const std::string& name, const char* schema, const std::string& description, const QRectF& box,
                       const std::string& content) {
    shapes_ += fmt::format(
        R"(<p:graphicFrame><p:nvGraphicFramePr>{}<p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>{}<a:graphic>)"
        R"(<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/{}">{}</a:graphicData></a:graphic></p:graphicFrame>)",
        identity(name, description), place("p:xfrm", box), schema, content);
}

void Shapes::add_chart(const std::string& link, const std::string& description, const QRectF& box) {
    add_frame("Chart", "chart", description, box, fmt::format(R"(<c:chart r:id="{}"/>)", link));
}

void Shapes::add_picture(const std::string& link, const std::string& description, const QRectF& box) {
    shapes_ += fmt::format(
        R"(<p:pic><p:nvPicPr>{}<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>)"
        R"(<p:blipFill><a:blip r:embed="{}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>{}</p:spPr></p:pic>)",
        identity("Picture", description), link, rectangle(box));
}

std::string Shapes::xml(const std::string& attributes) const {
    return fmt::format(
        R"(<p:cSld {}><p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{}</p:spTree></p:cSld>)",
        attributes, shapes_);
}

} // namespace ridgepoint::ui
