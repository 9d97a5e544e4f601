#include "ui/widgets/sheet_strip.h"

#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace ridgepoint::ui {
namespace {

constexpr int gap = 2 * grid;

} // namespace

SheetStrip::SheetStrip(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(5 * grid);
}

void SheetStrip::set_sheets(std::size_t count, QSizeF size, int per_row, const Theme& theme, Paint paint) {
    theme_ = &theme;
    count_ = count;
    size_ = size;
    per_row_ = per_row;
    paint_ = std::move(paint);
    lay_out();
}

QRect SheetStrip::place_of(std::size_t index) const {
    const int room = viewport()->width();
    const int width = std::clamp((room - gap) / per_row_ - gap, 1, static_cast<int>(size_.width()));
    const auto height = static_cast<int>(width * size_.height() / size_.width());
    const int left = (room - per_row_ * (width + gap) + gap) / 2;
    const auto place = static_cast<int>(index);
    return {left + place % per_row_ * (width + gap), gap / 2 + place / per_row_ * (height + gap), width, height};
}

void SheetStrip::lay_out() {
    pictures_.clear();
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(
        count_ == 0 ? 0 : std::max(place_of(count_ - 1).bottom() + gap - viewport()->height(), 0));
    viewport()->update();
}

void SheetStrip::scroll_to(std::size_t index, double down) {
    const QRect place = place_of(index);
    verticalScrollBar()->setValue(place.top() + static_cast<int>(down * place.height() / size_.height()) - gap);
}

void SheetStrip::mark(std::size_t index) {
    marked_ = index;
    const QRect place = place_of(index);
    verticalScrollBar()->setValue(std::min(
        std::max(verticalScrollBar()->value(), place.bottom() + gap - viewport()->height()), place.top() - gap));
    viewport()->update();
}

void SheetStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = current_theme();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.window);
    for (std::size_t index = 0; index < count_; ++index) {
        const QRect place = place_of(index).translated(0, -verticalScrollBar()->value());
        if (!place.intersects(viewport()->rect())) {
            pictures_.erase(index);
            continue;
        }
        QPixmap& picture = pictures_[index];
        if (picture.isNull()) {
            picture = QPixmap(place.size() * devicePixelRatioF());
            picture.fill(Qt::white);
            picture.setDevicePixelRatio(devicePixelRatioF());
            Canvas canvas(picture, *theme_);
            canvas.painter().scale(place.width() / size_.width(), place.height() / size_.height());
            paint_(canvas, index);
        }
        painter.drawPixmap(place.topLeft(), picture);
        painter.setPen(marked_ == index ? QPen(theme.accent, 4) : QPen(hasFocus() ? theme.accent : theme.control));
        painter.drawRect(place.adjusted(-1, -1, 0, 0));
    }
}

void SheetStrip::resizeEvent(QResizeEvent* /*event*/) {
    lay_out();
}

void SheetStrip::mouseReleaseEvent(QMouseEvent* event) {
    for (std::size_t index = 0; index < count_; ++index) {
        if (place_of(index).contains(event->position().toPoint() + QPoint(0, verticalScrollBar()->value()))) {
            emit clicked(index);
        }
    }
}

} // namespace ridgepoint::ui
