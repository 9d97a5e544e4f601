// A grid of coloured cells, each of which names what its colour means.
#include "ui/charts/bodies.h"

namespace ridgepoint::ui {

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const HeatMap& chart) {
    const Theme& theme = canvas.theme();
    const Lettering axis = canvas.muted(Type::small);
    QPainter& painter = canvas.painter();
    ChartLayout layout{.plot = area.adjusted(52, 22, 0, -40)};
    const QRectF& plot = layout.plot;
    const QSizeF size(plot.width() / static_cast<double>(chart.columns.size()),
                      plot.height() / static_cast<double>(chart.rows.size()));
    axis.draw_line(painter, QRectF(area.topLeft(), QSizeF(area.width(), 14)), chart.y_label);
    axis.draw_line(painter, QRectF(plot.left(), area.bottom() - 16, plot.width(), 16), chart.x_label, Qt::AlignHCenter);

    QRectF box(plot.topLeft(), size);
    for (std::size_t index = 0; index < chart.cells.size(); ++index) {
        const HeatMap::Cell& cell = chart.cells[index];
        const std::size_t row = index / chart.columns.size();
        const std::size_t column = index % chart.columns.size();
        box.moveTopLeft(plot.topLeft() +
                        QPointF(size.width() * static_cast<double>(column), size.height() * static_cast<double>(row)));
        if (column == 0) {
            axis.draw_line(painter, QRectF(area.left(), box.top(), plot.left() - area.left() - 6, box.height()),
                           chart.rows[row], Qt::AlignRight);
        }
        if (row == 0) {
            axis.draw_line(painter, QRectF(box.left(), plot.bottom() + 4, box.width(), 16), chart.columns[column],
                           Qt::AlignHCenter);
        }
        const bool empty = cell.ink.kind == Ink::Kind::empty;
        const QColor fill = empty ? theme.wash : theme.tint(theme.colour(cell.ink), theme.print ? 0.4F : 1);
        const QColor ink = empty ? theme.muted : readable_on(fill);
        const QRectF line(box.left() + 3, box.center().y() - (empty ? 8 : 16), box.width() - 6, 16);
        canvas.box(box.adjusted(1, 1, -1, -1), fill, Qt::NoPen, 3);
        Lettering{theme.font(Type::small, !empty), ink}.draw_line(painter, line, cell.title, Qt::AlignHCenter);
        Lettering{theme.font(Type::tiny), ink}.draw_line(painter, line.translated(0, 16), cell.detail,
                                                         Qt::AlignHCenter);
        layout.hotspots.push_back({box, cell.title + "\n" + cell.detail, cell.ref});
    }
    return layout;
}

} // namespace ridgepoint::ui
