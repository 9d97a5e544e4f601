// A grid of coloured cells, each of which names what its colour means.
#include "ui/charts/bodies.h"

namespace ridgepoint::ui {
namespace {

void draw_cell(Canvas& canvas, const QRectF& box, const HeatMap::Cell& cell) {
    const Theme& theme = canvas.theme();
    const bool empty = cell.ink.kind == Ink::Kind::empty;
    const auto strength = static_cast<float>(cell.strength * (theme.print && !cell.value ? 0.4 : 1));
    const QColor fill = empty ? theme.wash : theme.tint(theme.colour(cell.ink), strength);
    const QColor ink = empty ? theme.text : readable_on(fill);
    const QRectF line(box.left() + 3, box.center().y() - (cell.detail.empty() ? 8 : 16), box.width() - 6, 16);
    canvas.box(box.adjusted(1, 1, -1, -1), fill, Qt::NoPen, 3);
    Lettering{theme.font(Type::small, true), ink}.draw_line(canvas.painter(), line, cell.title, Qt::AlignHCenter);
    Lettering{theme.font(Type::tiny), ink}.draw_line(canvas.painter(), line.translated(0, 16), cell.detail,
                                                     Qt::AlignHCenter);
}

} // namespace

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const HeatMap& chart) {
    const bool as_table = chart.x_label.empty();
    const Lettering axis = as_table ? canvas.text(Type::small) : canvas.muted(Type::small);
    QPainter& painter = canvas.painter();
    double gutter = 0;
    for (const std::string& row : chart.rows) {
        gutter = std::max(gutter, std::min(axis.width(row), area.width() / 3) + grid);
    }
    ChartLayout layout{.plot = as_table ? area.adjusted(gutter, 32, 0, 0) : area.adjusted(gutter, 22, 0, -40)};
    const QRectF& plot = layout.plot;
    const QSizeF size(plot.width() / static_cast<double>(chart.columns.size()),
                      std::min(plot.height() / static_cast<double>(chart.rows.size()), as_table ? 48 : plot.height()));
    if (!as_table) {
        axis.draw_line(painter, QRectF(area.topLeft(), QSizeF(area.width(), 14)), chart.y_label);
        axis.draw_line(painter, QRectF(plot.left(), area.bottom() - 16, plot.width(), 16), chart.x_label,
                       Qt::AlignHCenter);
    }
    QRectF box(plot.topLeft(), size);
    for (std::size_t index = 0; index < chart.cells.size(); ++index) {
        const HeatMap::Cell& cell = chart.cells[index];
        const std::size_t row = index / chart.columns.size();
        const std::size_t column = index % chart.columns.size();
        box.moveTopLeft(plot.topLeft() +
                        QPointF(size.width() * static_cast<double>(column), size.height() * static_cast<double>(row)));
        if (column == 0) {
            axis.draw_line(painter, QRectF(area.left(), box.top(), gutter - 6, box.height()), chart.rows[row],
                           Qt::AlignRight);
        }
        if (row == 0) {
            const double height = axis.height(chart.columns[column], box.width(), 2);
            axis.draw(painter,
                      QRectF(box.left(), as_table ? plot.top() - height - 3 : plot.bottom() + 4, box.width(), height),
                      chart.columns[column], Qt::AlignHCenter, 2);
        }
        draw_cell(canvas, box, cell);
        layout.hotspots.push_back(
            {box,
             joined({chart.rows[row], chart.columns[column], std::string(trimmed(cell.title + " " + cell.detail))},
                    "\n"),
             cell.ref});
    }
    return layout;
}

} // namespace ridgepoint::ui
