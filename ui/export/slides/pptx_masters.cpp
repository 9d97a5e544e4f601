#include "ui/export/slides/pptx_masters.h"

#include "ui/export/slides/pptx_shapes.h"

namespace ridgepoint::ui {
namespace {

constexpr const char* colour_map =
    R"(<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" )"
    R"(accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>)";

std::string theme_xml() {
    const Theme& theme = light_theme();
    const std::vector<std::pair<const char*, QColor>> colours{
        {"dk1", theme.text},         {"lt1", theme.card},         {"dk2", theme.muted},
        {"lt2", theme.window},       {"accent1", theme.accent},   {"accent2", theme.chips[1]},
        {"accent3", theme.chips[2]}, {"accent4", theme.chips[3]}, {"accent5", theme.chips[4]},
        {"accent6", theme.chips[6]}, {"hlink", theme.accent},     {"folHlink", theme.muted}};
    const Strings scheme = mapped(colours, [](const auto& each) {
        return fmt::format(R"(<a:{0}><a:srgbClr val="{1:06X}"/></a:{0}>)", each.first, each.second.rgb() & 0xFFFFFFU);
    });
    const auto thrice = [](const std::string& style) { return style + style + style; };
    const std::string fill = R"(<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>)";
    // Arial is on every machine that will open the file, and is about as wide as the program's own face.
    const char* font = R"(<a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/>)";
    return xml_part(
        "a:theme",
        fmt::format(
            R"(<a:themeElements><a:clrScheme name="Ridgepoint">{0}</a:clrScheme><a:fontScheme name="Ridgepoint"><a:majorFont>{1}</a:majorFont>)"
            R"(<a:minorFont>{1}</a:minorFont></a:fontScheme><a:fmtScheme name="Ridgepoint"><a:fillStyleLst>{2}</a:fillStyleLst><a:lnStyleLst>{3}</a:lnStyleLst>)"
            R"(<a:effectStyleLst>{4}</a:effectStyleLst><a:bgFillStyleLst>{2}</a:bgFillStyleLst></a:fmtScheme></a:themeElements>)",
            joined(scheme, ""), font, thrice(fill), thrice("<a:ln>" + fill + "</a:ln>"),
            thrice("<a:effectStyle><a:effectLst/></a:effectStyle>")),
        R"(name="Ridgepoint")");
}

Shapes placeholders(bool with_points) {
    Shapes shapes;
    shapes.add_shape("Title", {48, 42, 864, 44}, title_holder, "<a:p><a:r><a:t>Title</a:t></a:r></a:p>");
    if (with_points) {
        shapes.add_shape("Points", {48, 112, 864, 380}, body_holder, "<a:p><a:r><a:t>Text</a:t></a:r></a:p>");
    }
    return shapes;
}

} // namespace

std::string part_type(const char* kind) {
    return std::string("officedocument.presentationml.") + kind;
}

std::string layout_part(bool with_points) {
    return fmt::format("ppt/slideLayouts/slideLayout{}.xml", with_points ? 2 : 1);
}

std::string notes_xml(const std::string& text) {
    Shapes shapes;
    shapes.add_shape("Slide", {54, 54, 432, 243}, R"(type="sldImg" idx="2")", "");
    shapes.add_shape("Notes", {54, 320, 432, 340}, body_holder, paragraphs_of(text, run_style(12, light_theme().text)));
    return shapes.xml();
}

void add_masters(OfficePackage& package) {
    std::string layouts;
    for (const bool with_points : {false, true}) {
        package.add(
            layout_part(with_points),
            xml_part(
                "p:sldLayout",
                placeholders(with_points).xml(with_points ? R"(name="Title and points")" : R"(name="Title only")")),
            part_type("slideLayout"));
        package.relate(layout_part(with_points), "slideMaster", master);
        layouts += fmt::format(R"(<p:sldLayoutId id="{}" r:id="{}"/>)", with_points ? 2147483650U : 2147483649U,
                               package.relate(master, "slideLayout", layout_part(with_points)));
    }
    Shapes shapes = placeholders(true);
    shapes.add_shape("Edge", {0, 0, 10, slide_size.height()}, "", "", solid_fill(light_theme().accent));
    const auto style = [](double size, bool bold) {
        return fmt::format(R"(<a:lvl1pPr algn="l"><a:defRPr{}</a:defRPr></a:lvl1pPr>)",
                           run_style(size, light_theme().text, bold));
    };
    package.add(
        master,
        xml_part("p:sldMaster", fmt::format("{}{}<p:sldLayoutIdLst>{}</p:sldLayoutIdLst><p:txStyles><p:titleStyle>{}</"
                                            "p:titleStyle><p:bodyStyle>{}</p:bodyStyle><p:otherStyle/></p:txStyles>",
                                            shapes.xml(), colour_map, layouts, style(28, true), style(22, false))),
        part_type("slideMaster"));
    package.add(notes_master, xml_part("p:notesMaster", notes_xml("Notes") + colour_map), part_type("notesMaster"));
    for (const auto& [owner, name] :
         {std::pair(master, "ppt/theme/theme1.xml"), {notes_master, "ppt/theme/theme2.xml"}}) {
        package.add(name, theme_xml(), "officedocument.theme");
        package.relate(owner, "theme", name);
    }
    package.relate(presentation, "theme", "ppt/theme/theme1.xml");
}

} // namespace ridgepoint::ui
