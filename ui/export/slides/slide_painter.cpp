#include "ui/export/slides/slide_painter.h"

#include "ui/charts/chart_painter.h"
#include "ui/export/logo.h"
#include "ui/widgets/table_painter.h"

namespace ridgepoint::ui {
namespace {

template <class Paint>
void magnified(Canvas& canvas, const QRectF& area, double scale, const Paint& paint) {
    canvas.painter().save();
    canvas.painter().translate(area.topLeft());
    canvas.painter().scale(scale, scale);
    paint(QRectF(QPointF(), area.size() / scale));
    canvas.painter().restore();
}

void paint_table(Canvas& canvas, const QRectF& area, const TableSpec& table) {
    magnified(canvas, area, table_magnification(canvas.theme(), table, area.size()), [&](const QRectF& room) {
        const TablePainter painter(table, canvas.theme(), room.width());
        const double air =
            std::clamp((room.height() - painter.height()) / static_cast<double>(table.rows.size()), 0.0, 18.0);
        QRectF box(0, 0, room.width(), painter.header_height());
        painter.draw_header_row(canvas.painter(), box);
        for (const Row& row : table.rows) {
            box = QRectF(box.bottomLeft(),
                         QSizeF(room.width(), painter.row_height(row) + (row.has_second_line() ? air / 4 : air)));
            painter.draw_row(canvas.painter(), box, row);
        }
    });
}

} // namespace

void paint_slide_chart(Canvas& canvas, const QRectF& area, const ChartSpec& chart) {
    // How much larger than on paper. Plots need their height for the data.
    const bool roomy = std::holds_alternative<Dataflow>(chart.body) || std::holds_alternative<PlotChart>(chart.body) ||
                       std::holds_alternative<HeatMap>(chart.body);
    const double scale = roomy ? 1.3 : 1.5;
    magnified(canvas, area, scale, [&](const QRectF& room) { paint_chart(canvas, room, chart); });
}

void paint_slide(Canvas& canvas, const QRectF& area, const Document& document, std::size_t index) {
    const Slide& slide = document.slides.at(index);
    const SlideLayout layout = lay_out_slide(canvas.theme(), document, index);
    QPainter& painter = canvas.painter();
    const auto write = [&](const SlideText& part, Qt::Alignment align = Qt::AlignLeft) {
        part.lettering.draw(painter, part.box, part.text, align, part.most_lines);
    };
    painter.fillRect(area, canvas.theme().card);
    magnified(canvas, area, area.width() / slide_size.width(), [&](const QRectF& whole) {
        painter.fillRect(QRectF(0, 0, 10, whole.height()), canvas.theme().accent);
        for (const SlideText* part :
             {&layout.kicker, &layout.headline, &layout.line, &layout.annotation, &layout.footnote}) {
            write(*part);
        }
        write(layout.number, Qt::AlignRight);
        for (const QRectF& card : layout.cards) {
            canvas.box(card, canvas.theme().wash, Qt::NoPen, 0);
        }
        std::ranges::for_each(layout.card_texts, write);
        if (slide.changed) {
            const QRectF badge(whole.center().x() - 90, 0, 180, 24);
            canvas.box(badge, canvas.theme().text, Qt::NoPen, 0);
            Lettering{canvas.theme().font(Type::heading), canvas.theme().card}.draw_line(
                painter, badge, phrase("Changed by a what-if"), Qt::AlignHCenter);
        }
        for (const auto& [title, text] : layout.point_texts) {
            write(title);
            write(text);
        }
        if (const QImage logo = logo_image(*document.logo); !logo.isNull()) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(logo_place(logo, layout.logo), logo);
        }
        if (const auto* chart = std::get_if<ChartSpec>(&slide.exhibit)) {
            paint_slide_chart(canvas, layout.exhibit, *chart);
        } else if (const auto* table = std::get_if<TableSpec>(&slide.exhibit)) {
            paint_table(canvas, layout.exhibit, *table);
        }
    });
}

} // namespace ridgepoint::ui
