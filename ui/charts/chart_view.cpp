#include "ui/charts/chart_view.h"

#include "core/base/lookup.h"
#include "ui/charts/plot_scale.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace ridgepoint::ui {
namespace {

/// `view` moved the least that puts it inside `whole`.
Range kept_within(Range view, Range whole) {
    const double low = std::clamp(view.low, whole.low, std::max(whole.low, whole.high - view.width()));
    return {low, low + view.width()};
}

} // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::set_chart(ChartSpec chart) {
    // The view holds the zoom from here on, so that it can be reset.
    const bool new_zoom =
        keep_if_new(requested_zoom_, chart.request ? std::exchange(chart.request->zoom, std::nullopt) : std::nullopt);
    if (chart == chart_ && !new_zoom) {
        return;
    }
    const int height_before = heightForWidth(width());
    const auto* before = std::get_if<PlotChart>(&chart_.body);
    const auto* after = std::get_if<PlotChart>(&chart.body);
    const auto same = [](const Axis& a, const Axis& b) { return a.label == b.label && a.log == b.log; };
    const bool same_axes =
        before != nullptr && after != nullptr && same(before->x, after->x) && same(before->y, after->y);
    chart_ = std::move(chart);
    setAccessibleName(chart_.title.empty() ? tr("Diagram") : qt(chart_.title));
    setAccessibleDescription(qt(chart_.subtitle));
    setFocusPolicy(after ? Qt::StrongFocus : Qt::TabFocus);
    const std::optional<Viewport> first_zoom = after ? requested_zoom_ : std::nullopt;
    set_zoom(same_axes && !new_zoom ? zoom_ : first_zoom);
    if (heightForWidth(width()) != height_before) {
        updateGeometry();
    }
}

const ChartLayout& ChartView::chart_layout() {
    render_if_stale();
    return layout_;
}

void ChartView::reset_zoom() {
    set_zoom({});
}

void ChartView::keep_preferred_height() {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int ChartView::heightForWidth(int width) const {
    return sizePolicy().hasHeightForWidth()
               ? static_cast<int>(std::ceil(preferred_height(current_theme(), chart_, width)))
               : -1;
}

void ChartView::render_if_stale() {
    const Theme& theme = current_theme();
    const QSize pixels = size() * devicePixelRatioF();
    if (pixels.isEmpty() || (pictured_theme_ == &theme && picture_.size() == pixels)) {
        return;
    }
    picture_ = QPixmap(pixels);
    picture_.setDevicePixelRatio(devicePixelRatioF());
    picture_.fill(theme.card);
    Canvas canvas(picture_, theme);
    ChartSpec shown = chart_;
    if (title_hidden_) {
        shown.title.clear();
    }
    layout_ = paint_chart(canvas, rect(), shown, zoom_);
    pictured_theme_ = &theme;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    render_if_stale();
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(current_theme().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

const Hotspot* ChartView::hotspot_at(QPointF position) const {
    const Hotspot* nearest = nullptr;
    const auto gap = [&](const Hotspot& spot) { return QLineF(spot.area.center(), position).length(); };
    for (const Hotspot& spot : layout_.hotspots) {
        if (spot.area.contains(position) && (!nearest || gap(spot) < gap(*nearest))) {
            nearest = &spot;
        }
    }
    return nearest;
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    last_press_ = event->position();
    dragged_ = false;
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - last_press_;
    if (zoom_ && event->buttons().testFlag(Qt::LeftButton) &&
        (dragged_ || moved.manhattanLength() > QApplication::startDragDistance())) {
        dragged_ = true;
        last_press_ = event->position();
        pan(moved);
        return;
    }
    const Hotspot* spot = hotspot_at(event->position());
    setCursor(spot && spot->ref.kind != FigureRef::Kind::none ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), spot ? tooltip_html(spot->tooltip) : QString(), this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    const Hotspot* spot = hotspot_at(event->position());
    if (event->button() == Qt::LeftButton && !dragged_ && spot && spot->ref.kind != FigureRef::Kind::none) {
        // A copy, because a receiver may replace the chart and its hotspots.
        const FigureRef ref = spot->ref;
        emit clicked(ref);
        emit chosen(ref);
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    if (layout_.viewport && (wheel_zooms_ || event->modifiers().testFlag(Qt::ControlModifier))) {
        zoom_about(event->position(), std::pow(0.8, event->angleDelta().y() / 120.0));
    } else {
        event->ignore();
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> arrows{
        {Qt::Key_Left, {40, 0}}, {Qt::Key_Right, {-40, 0}}, {Qt::Key_Up, {0, 40}}, {Qt::Key_Down, {0, -40}}};
    const int key = event->key();
    if (layout_.viewport && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)) {
        zoom_about(layout_.plot.center(), key == Qt::Key_Minus ? 1.25 : 0.8);
    } else if (zoom_ && arrows.contains(key)) {
        pan(arrows.at(key));
    } else if (zoom_ && key == Qt::Key_0) {
        reset_zoom();
    } else {
        event->ignore();
    }
}

void ChartView::set_zoom(const std::optional<Viewport>& zoom) {
    zoom_ = zoom;
    if (zoom_) {
        const Viewport whole = whole_view(std::get<PlotChart>(chart_.body));
        zoom_ = {kept_within(zoom_->x, whole.x), kept_within(zoom_->y, whole.y), whole.logarithmic};
        if (zoom_->x.width() >= whole.x.width() * 0.999 || view_of(std::get<PlotChart>(chart_.body), zoom_) != zoom_) {
            zoom_.reset();
        }
    }
    pictured_theme_ = nullptr;
    update();
    emit zoom_changed();
}

void ChartView::zoom_about(QPointF position, double factor) {
    const auto* plot = std::get_if<PlotChart>(&chart_.body);
    if (!plot) {
        return;
    }
    const Viewport whole = whole_view(*plot);
    const Viewport view = zoom_.value_or(whole);
    factor = std::max(factor, whole.x.width() / deepest_zoom / view.x.width());
    const auto scaled = [factor](Range range, double share) {
        const double pivot = range.low + range.width() * std::clamp(share, 0.0, 1.0);
        return Range{pivot + (range.low - pivot) * factor, pivot + (range.high - pivot) * factor};
    };
    const QRectF& area = layout_.plot;
    set_zoom(Viewport{scaled(view.x, (position.x() - area.left()) / area.width()),
                      scaled(view.y, (area.bottom() - position.y()) / area.height())});
}

void ChartView::pan(QPointF by) {
    set_zoom(Viewport{zoom_->x + Range::exactly(-by.x() / layout_.plot.width() * zoom_->x.width()),
                      zoom_->y + Range::exactly(by.y() / layout_.plot.height() * zoom_->y.width())});
}

} // namespace ridgepoint::ui
