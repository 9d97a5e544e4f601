// Horizontal bars, plain or stacked, drawn by Qt Charts and labelled directly.
#include "ui/charts/bodies.h"
#include "ui/charts/markers.h"
#include "ui/charts/ticks.h"

#include <QBarSet>
#include <QChart>
#include <QHorizontalStackedBarSeries>
#include <QValueAxis>

namespace ridgepoint::ui {
namespace {

constexpr double tallest_row = 64;
constexpr double bar_share = 0.64;

/// The value at the plot's right edge, such that every bar's text still fits after it.
double axis_end(const BarChart& chart, const Lettering& lettering, double width) {
    double end = 0;
    for (const Bar& bar : chart.bars) {
        end = std::max(end, bar.reach() * width / std::max(width - lettering.width(bar.text) - grid, width / 4));
    }
    return end > 0 ? end : 1;
}

QColor fill_of(const Theme& theme, const Bar& bar, const BarPart& part) {
    return bar.muted && part.ink.kind != Ink::Kind::clear ? theme.tint(theme.colour(part.ink), 0.45F)
                                                          : theme.colour(part.ink);
}

void draw_bars(Canvas& canvas, const QRectF& plot, const BarChart& chart, double end) {
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(bar_share);
    // A set has one colour, and sets stack in order. So there is one for each colour at each place in the stacks.
    const auto count = std::ssize(chart.bars);
    std::map<std::pair<std::size_t, QRgb>, QList<double>> layers;
    for (qsizetype row = 0; row < count; ++row) {
        const Bar& bar = chart.bars[static_cast<std::size_t>(row)];
        for (std::size_t place = 0; place < bar.parts.size(); ++place) {
            QList<double>& values = layers[{place, fill_of(canvas.theme(), bar, bar.parts[place]).rgba()}];
            values.resize(count);
            values[count - 1 - row] = bar.parts[place].value;
        }
    }
    QList<QBarSet*> sets;
    for (const auto& [key, values] : layers) {
        auto* set = sets.emplace_back(new QBarSet(QString()));
        set->append(values);
        set->setBrush(QColor::fromRgba(key.second));
        set->setPen(QPen(Qt::transparent, 0, Qt::NoPen));
    }
    series->append(sets);
    auto qt_chart = std::make_unique<QChart>();
    qt_chart->addSeries(series);
    const auto add_axis = [&](Qt::Alignment side, Range range) {
        auto* axis = new QValueAxis;
        axis->hide();
        qt_chart->addAxis(axis, side);
        series->attachAxis(axis);
        axis->setRange(range.low, range.high);
    };
    add_axis(Qt::AlignBottom, {0, end});
    add_axis(Qt::AlignLeft, {-0.5, static_cast<double>(count) - 0.5});
    render_qt_chart(canvas, plot, std::move(qt_chart));
}

void label_parts(Canvas& canvas, const QRectF& row, const Bar& bar, double pixels_per_unit) {
    double x = row.left();
    const double half = row.height() * bar_share / 2;
    for (const BarPart& part : bar.parts) {
        const QRectF box(x, row.top(), part.value * pixels_per_unit, row.height());
        const Lettering lettering{canvas.theme().font(Type::tiny), readable_on(fill_of(canvas.theme(), bar, part))};
        if (x > row.left()) {
            canvas.line({x, row.center().y() - half}, {x, row.center().y() + half}, QPen(canvas.theme().card, 1));
        }
        if (lettering.width(part.label) + 6 <= box.width()) {
            lettering.draw_line(canvas.painter(), box, part.label, Qt::AlignHCenter);
        }
        x = box.right();
    }
}

} // namespace

void draw_axis(Canvas& canvas, const QRectF& plot, const std::string& label, bool money, Range span) {
    const Lettering lettering = canvas.muted(Type::small);
    const Axis axis{.log = false, .ticks = money ? Axis::Ticks::money : Axis::Ticks::number};
    for (const Tick& tick : ticks_for(axis, span, static_cast<int>(plot.width() / 56) + 1)) {
        const double x = plot.left() + plot.width() * (tick.value - span.low) / span.width();
        if (x + lettering.width(tick.label) / 2 <= plot.right()) {
            canvas.line({x, plot.top()}, {x, plot.bottom()},
                        QPen(tick.value == 0 ? canvas.theme().outline : canvas.theme().border, 1));
            lettering.draw_line(canvas.painter(), QRectF(x - 50, plot.bottom() + 3, 100, 16), tick.label,
                                Qt::AlignHCenter);
        }
    }
    lettering.draw_line(canvas.painter(), QRectF(plot.left(), plot.bottom() + 21, plot.width(), 16), label,
                        Qt::AlignHCenter);
}

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const BarChart& chart) {
    const Theme& theme = canvas.theme();
    const Lettering name = canvas.text(Type::small);
    const Lettering value = canvas.text(Type::small, true);
    double gutter = 0;
    for (const Bar& bar : chart.bars) {
        gutter = std::max(gutter, std::min(name.width(bar.label), area.width() * 0.4) + grid);
    }
    const auto count = static_cast<double>(chart.bars.size());
    const double row_height = std::min((area.height() - axis_height) / count, tallest_row);
    const QRectF plot(area.left() + gutter, area.top(), area.width() - gutter, row_height * count);
    const double end = axis_end(chart, value, plot.width());
    const auto x_of = [&](double amount) { return plot.left() + plot.width() * amount / end; };
    draw_axis(canvas, plot, chart.axis, chart.money, {chart.origin, chart.origin + end});
    draw_bars(canvas, plot, chart, end);

    ChartLayout layout{.plot = plot};
    QRectF row(plot.topLeft(), QSizeF(plot.width(), row_height));
    for (const Bar& bar : chart.bars) {
        const double middle = row.center().y();
        name.draw_line(canvas.painter(), QRectF(area.left(), row.top(), gutter - grid, row_height), bar.label,
                       Qt::AlignRight);
        label_parts(canvas, row, bar, plot.width() / end);
        if (bar.whisker) {
            draw_whisker(canvas, {x_of(bar.whisker->low), middle}, {x_of(bar.whisker->high), middle}, theme.text);
        }
        const Lettering lettering = bar.muted ? canvas.muted(Type::small) : value;
        const double left = x_of(bar.reach()) + 6;
        const QRectF box(left, middle - 7, std::min(lettering.width(bar.text), plot.right() - left), 14);
        canvas.painter().fillRect(box.adjusted(-2, 0, 2, 0), theme.card);
        lettering.draw_line(canvas.painter(), box, bar.text);
        layout.labels.push_back({box, bar.text});
        layout.hotspots.push_back({row.adjusted(-gutter, 0, 0, 0), bar.tooltip, bar.ref});
        row.translate(0, row_height);
    }
    return layout;
}

} // namespace ridgepoint::ui
