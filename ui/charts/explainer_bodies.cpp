// The pictures that explain architectures: how data moves in a chip, and one product worked four ways.
#include "core/base/lookup.h"
#include "ui/charts/bodies.h"
#include "ui/charts/markers.h"

namespace ridgepoint::ui {
namespace {

QColor colour_of(const Theme& theme, Diagram::Box::Kind kind) {
    const std::array colours{theme.outline, theme.colour(Ink::series(2)), theme.accent};
    return colours.at(static_cast<std::size_t>(kind));
}

/// Calls `draw` with each cell's square, and joins the cells with arrows if they hand on to each other.
template <class Draw>
void draw_grid(Canvas& canvas, const QRectF& area, QSize count, double gap, bool flows, const Draw& draw) {
    const QSizeF size((area.width() + gap) / count.width() - gap, (area.height() + gap) / count.height() - gap);
    for (int row = 0; row < count.height(); ++row) {
        for (int column = 0; column < count.width(); ++column) {
            const QRectF cell(area.topLeft() + QPointF(column * (size.width() + gap), row * (size.height() + gap)),
                              size);
            draw(cell, row, column);
            if (flows && column + 1 < count.width()) {
                draw_arrow(canvas, {cell.right() + 1, cell.center().y()}, {cell.right() + gap - 1, cell.center().y()},
                           canvas.theme().accent, 1);
            }
            if (flows && row + 1 < count.height()) {
                draw_arrow(canvas, {cell.center().x(), cell.bottom() + 1}, {cell.center().x(), cell.bottom() + gap - 1},
                           canvas.theme().accent, 1);
            }
        }
    }
}

void draw_box(Canvas& canvas, const QRectF& rect, const Diagram::Box& box) {
    const Theme& theme = canvas.theme();
    const QColor colour = colour_of(theme, box.kind);
    const Lettering label = canvas.text(Type::small, true);
    const Lettering detail = canvas.muted(Type::tiny);
    canvas.box(rect, theme.tint(colour, 0.1F), QPen(colour, 1), 6);
    QRectF inside = rect.adjusted(3, 5, -3, -5);
    if (box.columns > 0) {
        const double used = label.draw(canvas.painter(), inside, box.label, Qt::AlignHCenter, 2);
        draw_grid(canvas, inside.adjusted(5, used + 4, -5, -3), {box.columns, box.rows}, box.flows ? 9 : 4, box.flows,
                  [&](const QRectF& cell, int, int) { canvas.box(cell, theme.tint(colour, 0.45F), Qt::NoPen, 2); });
        return;
    }
    inside.setTop(inside.center().y() -
                  (label.height(box.label, inside.width()) + detail.height(box.detail, inside.width())) / 2);
    inside.translate(0, label.draw(canvas.painter(), inside, box.label, Qt::AlignHCenter));
    detail.draw(canvas.painter(), inside, box.detail, Qt::AlignHCenter);
}

/// Returns where the next thing may start.
double draw_operand(Canvas& canvas, QPointF at, const std::string& name, const ToyMatrix& matrix) {
    constexpr double side = 45;
    const Lettering label = canvas.text(Type::small, true);
    label.draw_line(canvas.painter(), QRectF(at, QSizeF(40, side)), name);
    const QRectF area(at + QPointF(label.width(name) + grid, 0), QSizeF(side + 9, side));
    canvas.box(area, canvas.theme().wash, Qt::NoPen, 4);
    draw_grid(canvas, area, {toy_size, toy_size}, 0, false, [&](const QRectF& cell, int row, int column) {
        canvas.text(Type::small)
            .draw_line(canvas.painter(), cell, std::to_string(matrix.at(row).at(column)), Qt::AlignHCenter);
    });
    return area.right() + 1.5 * grid;
}

void draw_result(Canvas& canvas, const QRectF& cell, int sum, int terms, const std::string& work) {
    const Theme& theme = canvas.theme();
    const bool done = terms == toy_size;
    if (!work.empty()) {
        canvas.box(cell, theme.accent, Qt::NoPen, 4);
        Lettering{theme.font(Type::body, true), theme.on_accent}.draw_line(canvas.painter(), cell.translated(0, -5),
                                                                           std::to_string(sum), Qt::AlignHCenter);
        Lettering{theme.font(Type::tiny), theme.on_accent}.draw_line(canvas.painter(), cell.translated(0, 7), work,
                                                                     Qt::AlignHCenter);
        return;
    }
    canvas.box(cell, done ? theme.accent_soft : theme.card, QPen(done ? theme.accent : theme.control, 1), 4);
    (done ? canvas.text(Type::body, true) : canvas.muted(Type::body))
        .draw_line(canvas.painter(), cell, terms == 0 ? "" : std::to_string(sum), Qt::AlignHCenter);
}

void draw_machine(Canvas& canvas, const QRectF& area, const ToyRun& run, const ToyStep& step) {
    const Theme& theme = canvas.theme();
    const Lettering caption = canvas.muted(theme.print ? Type::tiny : Type::small);
    canvas.text(Type::heading).draw_line(canvas.painter(), QRectF(area.topLeft(), QSizeF(area.width(), 20)), run.name);
    draw_grid(canvas, QRectF(area.left(), area.top() + 24, area.width(), 20), {3, 1}, 4, false,
              [&](const QRectF& cell, int, int unit) {
                  const bool busy = step.busy.at(unit);
                  canvas.box(cell, busy ? theme.text : theme.wash, Qt::NoPen, 10);
                  Lettering{theme.font(Type::tiny), busy ? theme.card : theme.muted}.draw_line(
                      canvas.painter(), cell, run.units.at(unit), Qt::AlignHCenter);
              });
    const QRectF results = area.adjusted(0, 52, 0, -3 * caption.line_height() - 6);
    draw_grid(canvas, results, {toy_size, toy_size}, run.systolic ? 9 : 4, run.systolic,
              [&](const QRectF& cell, int row, int column) {
                  draw_result(canvas, cell, step.sums.at(row).at(column), step.terms.at(row).at(column),
                              step.work.at(row).at(column));
              });
    caption.draw(canvas.painter(), QRectF(results.bottomLeft() + QPointF(0, 6), area.bottomRight()), step.caption,
                 Qt::AlignLeft, 3);
}

} // namespace

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const Diagram& chart) {
    const QRectF inside = area.adjusted(1, 1, -1, -1);
    const auto place = [&](double x, double y) {
        return inside.topLeft() + QPointF(x * inside.width() / 100, y * inside.height() / 50);
    };
    for (const Diagram::Box& box : chart.boxes) {
        const auto [x, y, width, height] = box.at;
        draw_box(canvas, QRectF(place(x, y), place(x + width, y + height)), box);
    }
    for (const Diagram::Arrow& arrow : chart.arrows) {
        const QLineF line(place(arrow.at[0], arrow.at[1]), place(arrow.at[2], arrow.at[3]));
        const QPointF head = line.pointAt(1 - 2 / line.length());
        const QPointF tail = line.pointAt(2 / line.length());
        draw_arrow(canvas, arrow.both ? line.center() : tail, head, canvas.theme().text, 1.4);
        if (arrow.both) {
            draw_arrow(canvas, line.center(), tail, canvas.theme().text, 1.4);
        }
    }
    return {.plot = area};
}

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const Dataflow& chart) {
    draw_operand(canvas, {draw_operand(canvas, area.topLeft(), "A", chart.a), area.top()}, "×   B", chart.b);
    draw_grid(canvas, area.adjusted(1, 52, -1, 0), {4, 1}, 2.5 * grid, false, [&](const QRectF& panel, int, int index) {
        draw_machine(canvas, panel, chart.runs.at(index), chart.now(chart.runs.at(index)));
    });
    return {.plot = area};
}

} // namespace ridgepoint::ui
