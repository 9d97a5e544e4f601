#include "ui/export/pdf.h"

#include "ui/export/pdf_links.h"
#include "ui/export/slides/slide_painter.h"

#include <QBuffer>
#include <QPdfWriter>

namespace ridgepoint::ui {
namespace {

template <class Paint>
std::string painted_pdf(const QPageSize& size, const Paint& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    // At this resolution a unit is a screen pixel, so charts and tables keep their proportions.
    writer.setResolution(96);
    writer.setPageSize(size);
    writer.setPageMargins({});

    writer.setCreator("Ridgepoint " RIDGEPOINT_VERSION);
    paint(writer);
    return buffer.data().toStdString();
}

std::string navigable(const std::string& pdf, const Document& document, const std::vector<PageAnchor>& anchors,
                      const std::vector<PageLink>& links, const Progress& progress) {
    return done_apart([&] { return with_navigation(pdf, {document.title, document.author}, anchors, links); }, progress,
                      1, 1);
}

} // namespace

std::string report_pdf(const Document& document, const Progress& progress) {
    const PagedReport report(document);
    const QPageSize size(document.paper == Paper::a4 ? QPageSize::A4 : QPageSize::Letter);
    const std::string bytes = painted_pdf(size, [&](QPdfWriter& writer) { report.print(writer, progress); });
    return navigable(bytes, document, report.anchors(), report.links(), progress);
}

std::string slides_pdf(const Document& document, const Progress& progress) {
    std::vector<PageAnchor> anchors;
    const auto paint = [&](QPdfWriter& writer) {
        Canvas canvas(writer, print_theme());
        for (std::size_t index = 0; index < document.slides.size(); ++index) {
            advance(progress, index, document.slides.size());
            if (index > 0) {
                writer.newPage();
            }
            paint_slide(canvas, QRectF(0, 0, writer.width(), writer.height()), document, index);
            anchors.push_back({{std::to_string(index), document.slides[index].headline, true}, index});
        }
    };
    const std::string bytes = painted_pdf(QPageSize(slide_size, QPageSize::Point, {}, QPageSize::ExactMatch), paint);
    return navigable(bytes, document, anchors, {}, progress);
}

} // namespace ridgepoint::ui
