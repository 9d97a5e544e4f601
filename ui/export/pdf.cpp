#include "ui/export/pdf.h"

#include "ui/export/typesetter.h"

#include <QBuffer>
#include <QPdfWriter>

namespace ridgepoint::ui {
namespace {

constexpr QMarginsF margins(56, 56, 56, 68);

void draw_footer(Canvas& canvas, const QRectF& area, const Document& document, std::size_t page, std::size_t pages) {
    const QRectF line(area.left(), area.bottom() + 22, area.width(), 18);
    const Lettering lettering = canvas.muted(Type::tiny);
    canvas.line(line.topLeft(), line.topRight(), QPen(canvas.theme().border, 0.7));
    lettering.draw_line(canvas.painter(), line.adjusted(0, 2, -90, 2), "Ridgepoint  ·  " + document.title);
    lettering.draw_line(canvas.painter(), line.translated(0, 2), fmt::format("Page {} of {}", page, pages),
                        Qt::AlignRight);
}

} // namespace

Result<std::string> render_pdf(const Document& document) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    // At this resolution a unit is a screen pixel, so charts and tables keep their proportions.
    writer.setResolution(96);
    writer.setPageSize(QPageSize(document.paper == Paper::a4 ? QPageSize::A4 : QPageSize::Letter));
    writer.setPageMargins({});
    writer.setTitle(qt(document.title));
    writer.setCreator("Ridgepoint " RIDGEPOINT_VERSION);

    const QRectF area = QRectF(0, 0, writer.width(), writer.height()).marginsRemoved(margins);
    const std::vector<PageOfPieces> pages = paginate(pieces_of(document, print_theme(), area.width()), area.height());
    Canvas canvas(writer, print_theme());
    if (!canvas.painter().isActive()) {
        return fail("The PDF could not be started");
    }
    for (std::size_t page = 0; page < pages.size(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        for (const auto& [piece, top] : pages[page]) {
            piece.draw(canvas, QRectF(area.left(), area.top() + top, area.width(), piece.height));
        }
        draw_footer(canvas, area, document, page + 1, pages.size());
    }
    canvas.painter().end();
    return buffer.data().toStdString();
}

} // namespace ridgepoint::ui
