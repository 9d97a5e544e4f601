#include "ui/export/slides/pptx.h"

#include "core/base/lookup.h"
#include "core/io/markup.h"
#include "ui/export/chart_image.h"
#include "ui/export/logo.h"
#include "ui/export/slides/office_package.h"
#include "ui/export/slides/pptx_chart.h"
#include "ui/export/slides/pptx_shapes.h"
#include "ui/export/slides/slide_painter.h"

namespace ridgepoint::ui {
namespace {

constexpr const char* presentation = "ppt/presentation.xml";
constexpr const char* master = "ppt/slideMasters/slideMaster1.xml";
constexpr const char* notes_master = "ppt/notesMasters/notesMaster1.xml";
constexpr const char* logo_part = "ppt/media/logo.png";
constexpr const char* title_holder = R"(type="title")";
constexpr const char* body_holder = R"(type="body" idx="1")";
constexpr const char* colour_map =
    R"(<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" )"
    R"(accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>)";

std::string part_type(const char* kind) {
    return std::string("officedocument.presentationml.") + kind;
}

std::string layout_part(bool with_points) {
    return fmt::format("ppt/slideLayouts/slideLayout{}.xml", with_points ? 2 : 1);
}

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

std::string picture_of(const ChartSpec& chart, QSizeF size) {
    constexpr double pixels_a_point = 2.5;
    QImage image((size * pixels_a_point).toSize(), QImage::Format_RGB32);
    image.fill(print_theme().card);
    {
        Canvas canvas(image, print_theme());
        canvas.painter().scale(pixels_a_point, pixels_a_point);
        paint_slide_chart(canvas, QRectF(QPointF(), size), chart);
    }
    return png_bytes(image);
}

/// Returns the part's name.
std::string add_slide(OfficePackage& package, const Document& document, std::size_t index, const QImage& logo) {
    const Slide& slide = document.slides[index];
    SlideLayout layout = lay_out_slide(print_theme(), document, index);
    const auto named = [index](std::string_view stem, std::string_view extension) {
        return fmt::format("ppt/{}{}.{}", stem, index + 1, extension);
    };
    std::string part = named("slides/slide", "xml");
    package.relate(part, "slideLayout", layout_part(!slide.points.empty()));
    Shapes shapes;
    // Bold Arial is wider than the face that the layout measured.
    layout.headline.lettering.font.setPixelSize(layout.headline.lettering.font.pixelSize() * 9 / 10);
    shapes.add_text("Title", layout.headline, title_holder);
    shapes.add_text("Section", layout.kicker);
    shapes.add_text("Subtitle", layout.line);
    if (const auto* table = std::get_if<TableSpec>(&slide.exhibit)) {
        shapes.add_table(*table, layout.exhibit);
    } else if (const auto* chart = std::get_if<ChartSpec>(&slide.exhibit)) {
        if (const std::optional<NativeChart> native = native_chart(*chart)) {
            package.add(named("charts/chart", "xml"), native->xml, "officedocument.drawingml.chart");
            package.add(named("embeddings/data", "xlsx"), native->workbook);
            package.relate(named("charts/chart", "xml"), "package", named("embeddings/data", "xlsx"));
            shapes.add_chart(package.relate(part, "chart", named("charts/chart", "xml")), slide.headline,
                             layout.exhibit);
        } else {
            package.add(named("media/image", "png"), picture_of(*chart, layout.exhibit.size()));
            shapes.add_picture(package.relate(part, "image", named("media/image", "png")), slide.headline,
                               layout.exhibit);
        }
    }
    for (const QRectF& card : layout.cards) {
        shapes.add_shape("Card", card, "", "", solid_fill(light_theme().wash));
    }
    for (const SlideText& text : layout.card_texts) {
        shapes.add_text("Figure", text);
    }
    if (!slide.points.empty()) {
        shapes.add_points(layout);
    }
    shapes.add_text("Note", layout.annotation);
    shapes.add_text("Source", layout.footnote);
    if (!layout.number.text.empty()) {
        shapes.add_shape(
            "Number", layout.number.box, "",
            fmt::format(
                R"(<a:p><a:pPr algn="r"/><a:fld id="{{6B1D0A52-7C3E-4F18-9A64-2E5D8C7B3F01}}" type="slidenum"><a:rPr{}</a:rPr><a:t>{}</a:t></a:fld></a:p>)",
                run_style(12, light_theme().muted), layout.number.text));
    }
    if (!logo.isNull()) {
        shapes.add_picture(package.relate(part, "image", logo_part), "Logo", logo_place(logo, layout.logo));
    }
    package.add(part, xml_part("p:sld", shapes.xml()), part_type("slide"));

    const std::string notes = named("notesSlides/notesSlide", "xml");
    package.add(notes, xml_part("p:notes", notes_xml(slide.notes)), part_type("notesSlide"));
    package.relate(notes, "notesMaster", notes_master);
    package.relate(notes, "slide", part);
    package.relate(part, "notesSlide", notes);
    return part;
}

} // namespace

std::string slides_pptx(const Document& document, const Progress& progress) {
    OfficePackage package;
    add_masters(package);
    const QImage logo = logo_image(*document.logo);
    if (!logo.isNull()) {
        package.add(logo_part, png_bytes(logo));
    }
    std::string slides;
    for (std::size_t index = 0; index < document.slides.size(); ++index) {
        advance(progress, index, document.slides.size());
        slides += fmt::format(R"(<p:sldId id="{}" r:id="{}"/>)", 256 + index,
                              package.relate(presentation, "slide", add_slide(package, document, index, logo)));
    }
    const std::string master_link = package.relate(presentation, "slideMaster", master);
    package.add(
        presentation,
        xml_part(
            "p:presentation",
            fmt::format(
                R"(<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="{}"/></p:sldMasterIdLst><p:notesMasterIdLst><p:notesMasterId r:id="{}"/>)"
                R"(</p:notesMasterIdLst><p:sldIdLst>{}</p:sldIdLst><p:sldSz cx="12192000" cy="6858000"/><p:notesSz cx="6858000" cy="9144000"/>)",
                master_link, package.relate(presentation, "notesMaster", notes_master), slides)),
        part_type("presentation.main"));
    package.add(
        "docProps/core.xml",
        xml_part(
            "cp:coreProperties",
            fmt::format("<dc:title>{}</dc:title><dc:creator>{}</dc:creator>",
                        html_escaped(shortened(document.title, 200)), html_escaped(shortened(document.author, 200))),
            R"(xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/")"),
        "package.core-properties");
    package.relate("", "officeDocument", presentation);
    package.relate("", "core-properties", "docProps/core.xml");
    return package.bytes();
}

} // namespace ridgepoint::ui
