#include "ui/charts/chart_painter.h"

#include "ui/charts/bodies.h"
#include "ui/charts/markers.h"

namespace ridgepoint::ui {
namespace {

constexpr double legend_row = 18;
constexpr double legend_marker = 18;
constexpr int most_title_lines = 3;
constexpr int most_note_lines = 4;

/// The text around a chart's body, measured for one width.
struct Frame {
    Lettering title;
    Lettering subtitle;
    Lettering legend;
    Lettering note;
    std::vector<QPointF> legend_at;
    double title_height;
    double subtitle_height;
    double above;
    double below;

    Frame(const Theme& theme, const ChartSpec& chart, double width)
        : title{theme.font(theme.print ? Type::body : Type::heading, true), theme.text},
          subtitle{theme.font(Type::small), theme.muted}, legend{theme.font(Type::small), theme.text},
          note{theme.font(Type::tiny), theme.muted}, title_height(title.height(chart.title, width, most_title_lines)),
          subtitle_height(subtitle.height(chart.subtitle, width, 2)), above(title_height + subtitle_height),
          below(note.height(chart.note, width, most_note_lines) + note.height(chart.source_line, width, 2)) {
        QPointF cursor(0, above + grid);
        for (const LegendEntry& entry : chart.legend) {
            const double entry_width = legend_marker + legend.width(entry.label);
            if (cursor.x() > 0 && cursor.x() + entry_width > width) {
                cursor = {0, cursor.y() + legend_row};
            }
            legend_at.push_back(cursor);
            cursor.rx() += entry_width + 1.5 * grid;
            above = cursor.y() + legend_row;
        }
        above += above > 0 ? 1.5 * grid : 0;
        below += below > 0 ? grid : 0;
    }
};

double body_height(const NoChart& /*chart*/, double /*width*/) {
    return 96;
}
double body_height(const BarChart& chart, double /*width*/) {
    return 28 * static_cast<double>(chart.bars.size()) + 40;
}
double body_height(const DotChart& chart, double /*width*/) {
    return 33 * static_cast<double>(chart.rows.size()) + 40;
}
double body_height(const RadarChart& /*chart*/, double /*width*/) {
    return 300;
}
double body_height(const PlotChart& /*chart*/, double width) {
    return std::clamp(width * 0.46, 260.0, 330.0);
}
double body_height(const HeatMap& chart, double /*width*/) {
    const auto rows = static_cast<double>(chart.rows.size());
    return chart.x_label.empty() ? 28 * rows + 32 : 42 * rows + 62;
}
double body_height(const Flowchart& chart, double /*width*/) {
    return 35 * static_cast<double>(chart.steps.size());
}
double body_height(const Pipeline& /*chart*/, double /*width*/) {
    return 76;
}

double body_height(const Diagram& /*chart*/, double width) {
    return std::clamp(width * 0.25, 150.0, 210.0);
}
double body_height(const Dataflow& /*chart*/, double width) {
    return std::clamp(width * 0.42, 270.0, 330.0);
}

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const NoChart& chart) {
    canvas.muted(Type::body).draw(canvas.painter(), area, chart.reason, Qt::AlignCenter);
    return {};
}

} // namespace

double preferred_height(const Theme& theme, const ChartSpec& chart, double width) {
    const Frame frame(theme, chart, width);
    return frame.above + frame.below +
           std::visit([width](const auto& body) { return body_height(body, width); }, chart.body);
}

ChartLayout paint_chart(Canvas& canvas, const QRectF& area, const ChartSpec& chart,
                        const std::optional<Viewport>& zoom) {
    QPainter& painter = canvas.painter();
    const Frame frame(canvas.theme(), chart, area.width());
    frame.title.draw(painter, area, chart.title, Qt::AlignLeft, most_title_lines);
    frame.subtitle.draw(painter, area.translated(0, frame.title_height + 2), chart.subtitle, Qt::AlignLeft, 2);
    for (std::size_t index = 0; index < chart.legend.size(); ++index) {
        const LegendEntry& entry = chart.legend[index];
        const QPointF at = area.topLeft() + frame.legend_at[index];
        draw_marker(canvas, at + QPointF(7, legend_row / 2), entry.marker, 4, canvas.theme().colour(entry.ink));
        frame.legend.draw_line(
            painter, QRectF(at + QPointF(legend_marker, 0), QPointF(area.right(), at.y() + legend_row)), entry.label);
    }
    QRectF foot = area;
    foot.setTop(area.bottom() - frame.below + grid);
    foot.translate(0, frame.note.draw(painter, foot, chart.note, Qt::AlignLeft, most_note_lines));
    frame.note.draw(painter, foot, chart.source_line, Qt::AlignLeft, 2);

    const QRectF inside = area.adjusted(0, frame.above, 0, -frame.below);
    if (inside.width() < 120 || inside.height() < 56) {
        return {};
    }
    return std::visit(
        [&]<class Body>(const Body& body) {
            if constexpr (std::is_same_v<Body, PlotChart>) {
                return paint_plot(canvas, inside, body, zoom || !chart.request ? zoom : chart.request->zoom);
            } else {
                return paint_body(canvas, inside, body);
            }
        },
        chart.body);
}

} // namespace ridgepoint::ui
