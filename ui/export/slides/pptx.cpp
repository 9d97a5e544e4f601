#include "ui/export/slides/pptx.h"

#include "core/io/markup.h"
#include "ui/export/chart_image.h"
#include "ui/export/logo.h"
#include "ui/export/slides/office_package.h"
#include "ui/export/slides/pptx_chart.h"
#include "ui/export/slides/pptx_masters.h"
#include "ui/export/slides/pptx_shapes.h"
#include "ui/export/slides/slide_painter.h"

namespace ridgepoint::ui {
namespace {

constexpr const char* logo_part = "ppt/media/logo.png";

QImage picture_of(const ChartSpec& chart, QSizeF size) {
    constexpr double pixels_a_point = 2.5;
    QImage image((size * pixels_a_point).toSize(), QImage::Format_RGB32);
    image.fill(print_theme().card);
    {
        Canvas canvas(image, print_theme());
        canvas.painter().scale(pixels_a_point, pixels_a_point);
        paint_slide_chart(canvas, QRectF(QPointF(), size), chart);
    }
    return image;
}

/// Returns the part's name.
std::string add_slide(OfficePackage& package, const Document& document, std::size_t index, const QImage& logo,
                      const Progress& progress) {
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
            const QImage picture = picture_of(*chart, layout.exhibit.size());
            package.add(named("media/image", "png"),
                        done_apart([&] { return png_bytes(picture); }, progress, index, document.slides.size()));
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
        slides +=
            fmt::format(R"(<p:sldId id="{}" r:id="{}"/>)", 256 + index,
                        package.relate(presentation, "slide", add_slide(package, document, index, logo, progress)));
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
    return done_apart([&] { return package.bytes(); }, progress, 1, 1);
}

} // namespace ridgepoint::ui
