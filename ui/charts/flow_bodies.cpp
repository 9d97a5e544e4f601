// The wizard's flowchart and the hybrid pipeline.
#include "ui/charts/bodies.h"
#include "ui/charts/markers.h"

namespace ridgepoint::ui {
namespace {

using State = Flowchart::State;

void draw_test(Canvas& canvas, const QRectF& box, const Flowchart::Step& step) {
    const Theme& theme = canvas.theme();
    const bool matched = step.state == State::matched;
    const bool on_path = matched || step.state == State::passed;
    const QPen pen(on_path ? theme.accent : theme.control, matched ? 1.6 : 1,
                   step.state == State::skipped ? Qt::DashLine : Qt::SolidLine);
    // Pointed, as a decision is.
    const double point = box.height() / 2;
    canvas.painter().setPen(pen);
    canvas.painter().setBrush(matched ? theme.accent_soft : theme.card);
    canvas.painter().drawPolygon(QPolygonF({{box.left(), box.center().y()},
                                            {box.left() + point, box.top()},
                                            {box.right() - point, box.top()},
                                            {box.right(), box.center().y()},
                                            {box.right() - point, box.bottom()},
                                            {box.left() + point, box.bottom()}}));
    (on_path ? canvas.text(Type::small, matched) : canvas.muted(Type::small))
        .draw_line(canvas.painter(), box.adjusted(grid, 0, -grid, 0), step.test, Qt::AlignHCenter);
}

void draw_outcome(Canvas& canvas, const QRectF& box, const Flowchart::Step& step) {
    const Theme& theme = canvas.theme();
    const bool matched = step.state == State::matched;
    canvas.box(box, matched ? theme.accent : theme.wash, Qt::NoPen, box.height() / 2);
    const std::string text = step.tag.empty() ? step.outcome : step.outcome + " · " + step.tag;
    Lettering{theme.font(Type::small, matched), matched ? theme.on_accent : theme.muted}.draw_line(
        canvas.painter(), box, text, Qt::AlignHCenter);
}

} // namespace

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const Flowchart& chart) {
    const Theme& theme = canvas.theme();
    const double pitch = std::min(area.height() / (static_cast<double>(chart.steps.size()) - 0.3), 56.0);
    const double height = std::min(pitch * 0.6, 30.0);
    double outcome_width = 0;
    std::size_t path_end = 0;
    for (std::size_t index = 0; index < chart.steps.size(); ++index) {
        const Flowchart::Step& step = chart.steps[index];
        outcome_width =
            std::max(outcome_width, canvas.text(Type::small, true).width(step.outcome + "  " + step.tag) + 18);
        path_end = step.state == State::matched ? index : path_end;
    }
    const double arrow_width = std::clamp(area.width() * 0.09, 26.0, 56.0);
    QRectF test(area.left() + 1, area.top(), area.width() - outcome_width - arrow_width - 1, height);
    ChartLayout layout{.plot = area};
    for (std::size_t index = 0; index < chart.steps.size(); ++index) {
        const Flowchart::Step& step = chart.steps[index];
        const bool matched = step.state == State::matched;
        const QRectF outcome(area.right() - outcome_width, test.top(), outcome_width, height);
        draw_test(canvas, test, step);
        draw_outcome(canvas, outcome, step);
        draw_arrow(canvas, {test.right(), test.center().y()}, {outcome.left() - 1, test.center().y()},
                   matched ? theme.accent : theme.control, matched ? 2 : 1);
        const auto answer = [&](bool taken) {
            return Lettering{theme.font(Type::tiny), taken ? theme.accent : theme.muted};
        };
        if (index + 1 < chart.steps.size()) {
            answer(matched).draw_line(canvas.painter(),
                                      QRectF(test.right(), test.center().y() - 15, arrow_width - 3, 12), phrase("yes"),
                                      Qt::AlignHCenter);
            const double x = test.center().x();
            const bool taken = index < path_end;
            draw_arrow(canvas, {x, test.bottom()}, {x, test.top() + pitch - 1}, taken ? theme.accent : theme.control,
                       taken ? 2 : 1);
            answer(taken).draw_line(canvas.painter(), QRectF(x + 6, test.bottom(), 40, pitch - height), phrase("no"));
        }
        layout.hotspots.push_back({test, say("{}\nIf so: {}", step.test, step.outcome)});
        test.translate(0, pitch);
    }
    return layout;
}

ChartLayout paint_body(Canvas& canvas, const QRectF& area, const Pipeline& chart) {
    const Theme& theme = canvas.theme();
    constexpr double gap = 20;
    const auto count = static_cast<double>(chart.steps.size());
    QRectF box(area.left() + 1, area.top() + 1, (area.width() - 2 - gap * (count - 1)) / count, area.height() - 2);
    for (const Pipeline::Step& step : chart.steps) {
        canvas.box(box, step.hardware ? theme.accent_soft : theme.card,
                   QPen(step.hardware ? theme.accent : theme.control, 1), 6);
        const QRectF inside = box.adjusted(6, 6, -6, -4);
        canvas.text(Type::body, true)
            .draw_line(canvas.painter(), QRectF(inside.topLeft(), QSizeF(inside.width(), 18)), step.title,
                       Qt::AlignHCenter);
        canvas.muted(Type::tiny).draw(canvas.painter(), inside.adjusted(0, 18, 0, 0), step.detail, Qt::AlignCenter, 3);
        if (&step != &chart.steps.back()) {
            draw_arrow(canvas, {box.right() + 3, box.center().y()}, {box.right() + gap - 3, box.center().y()},
                       theme.outline, 1.5);
        }
        box.translate(box.width() + gap, 0);
    }
    return {.plot = area};
}

} // namespace ridgepoint::ui
