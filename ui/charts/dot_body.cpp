// Rows of labelled dots along one axis.
#include "core/base/lookup.h"
#include "ui/charts/bodies.h"
#include "ui/charts/markers.h"

namespace ridgepoint::ui {
namespace {

constexpr double tallest_dot_row = 56;
constexpr double label_height = 14;
constexpr double beyond_width = 28;

double axis_end(const DotChart& chart) {
    double end = 0;
    for (const DotChart::Row& row : chart.rows) {
        for (const DotChart::Dot& dot : row.dots) {
            end = dot.value <= chart.cap ? std::max(end, dot.value) : end;
        }
    }
    return end > 0 ? end * 1.06 : 1;
}

/// The corners at which a label can be read only as that dot's: outside the row's ends, else above or beside it.
std::vector<QPointF> corners_for(const std::vector<QPointF>& dots, std::size_t index, QSizeF size, const QRectF& row) {
    const QPointF at = dots[index];
    const QPointF before(at.x() - size.width() - 9, at.y() - label_height / 2);
    const QPointF after(at.x() + 9, before.y());
    const QPointF above(std::min(at.x() - size.width() / 2, row.right() - size.width()), at.y() - 6 - label_height);
    if (index == 0) {
        return {before, above};
    }
    // The last may stand beyond a break in the line, which its label must clear.
    return index + 1 == dots.size() ? std::vector{after, above, before - QPointF(14, 0)}
                                    : std::vector{above, after, before};
}

/// In the fullest form that hits nothing. A crowded dot is left to its tooltip.
void label(Canvas& canvas, const DotChart::Dot& dot, bool named, bool beyond,
           const std::function<std::vector<QPointF>(QSizeF)>& corners, const QRectF& row, std::vector<QRectF>& taken,
           ChartLayout& layout) {
    const Lettering lettering = dot.hollow ? canvas.muted(Type::small) : canvas.text(Type::small, dot.strong);
    const std::string star = dot.strong ? "★ " : "";
    const std::string figure = dot.text + (beyond ? " →" : "");
    // The way is named for a row's first dot, and the legend names the others'.
    const std::string way = named ? dot.kind.label + " " : "";
    const Strings forms{star + way + figure, star + figure};
    for (const std::string& text : forms) {
        const QSizeF size(lettering.width(text) + 2, label_height);
        for (const QPointF corner : corners(size)) {
            const QRectF box(corner, size);
            if (row.contains(box) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
                canvas.painter().fillRect(box.adjusted(0, 1, 0, -1), canvas.theme().card);
                lettering.draw_line(canvas.painter(), box, text, Qt::AlignHCenter);
                taken.push_back(box.adjusted(-4, 0, 4, 0));
                layout.labels.push_back({box, text});
                return;
            }
        }
    }
}

void draw_row(Canvas& canvas, const QRectF& box, const DotChart::Row& row, double end, ChartLayout& layout) {
    const QColor colour = canvas.theme().colour(row.ink);
    const double y = std::min(std::max(box.center().y(), box.top() + 21), box.bottom() - 7.5);
    std::vector<QPointF> places;
    for (const DotChart::Dot& dot : row.dots) {
        const bool beyond = dot.value > end;
        places.emplace_back(beyond ? box.right() - 6 : box.left() + (box.width() - beyond_width) * dot.value / end, y);
        if (beyond) {
            break;
        }
    }
    canvas.line(places.front(), places.back(), QPen(canvas.theme().tint(colour, 0.35F), 2));
    if (row.dots[places.size() - 1].value > end) {
        for (const double x : {box.right() - 21, box.right() - 17}) {
            canvas.line({x - 2, y + 4}, {x + 2, y - 4}, QPen(canvas.theme().muted, 1));
        }
    }
    auto taken = mapped(places, [](QPointF at) { return QRectF(at - QPointF(6, 5), QSizeF(12, 10)); });
    for (std::size_t index = 0; index < places.size(); ++index) {
        const DotChart::Dot& dot = row.dots[index];
        label(
            canvas, dot, index == 0, dot.value > end,
            [&](QSizeF size) { return corners_for(places, index, size, box); }, box, taken, layout);
        draw_marker(canvas, places[index], dot.kind.marker, dot.strong ? 6.5 : 4.5, colour, dot.hollow);
        layout.hotspots.push_back(
            {QRectF(places[index] - QPointF(9, 9), QSizeF(18, 18)), dot.tooltip + "\n" + dot.text, dot.ref});
    }
    canvas.text(Type::small, std::ranges::any_of(row.dots, &DotChart::Dot::strong))
        .draw_line(canvas.painter(), QRectF(box.left() - 400 - grid, y - 8, 400, 16), shortened(row.label, 28),
                   Qt::AlignRight);
}

} // namespace

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const DotChart& chart) {
    double gutter = 0;
    for (const DotChart::Row& row : chart.rows) {
        gutter = std::max(gutter, canvas.text(Type::small, true).width(shortened(row.label, 28)) + grid);
    }
    const auto count = static_cast<double>(chart.rows.size());
    const double row_height = std::min((area.height() - axis_height) / count, tallest_dot_row);
    ChartLayout layout{.plot = QRectF(area.left() + gutter, area.top(), area.width() - gutter, row_height * count)};
    const double end = axis_end(chart);
    draw_axis(canvas, layout.plot.adjusted(0, 0, -beyond_width, 0), chart.axis, chart.money, {0, end});
    QRectF box(layout.plot.topLeft(), QSizeF(layout.plot.width(), row_height));
    for (const DotChart::Row& row : chart.rows) {
        draw_row(canvas, box, row, end, layout);
        box.translate(0, row_height);
    }
    return layout;
}

} // namespace ridgepoint::ui
