#include "ui/widgets/flow_layout.h"

namespace ridgepoint::ui {

FlowLayout::FlowLayout(QWidget* owner, int spacing) : QLayout(owner) {
    setContentsMargins(0, 0, 0, 0);
    setSpacing(spacing);
}

void FlowLayout::addItem(QLayoutItem* item) {
    items_.emplace_back(item);
    invalidate();
}

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[index].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    if (!itemAt(index)) {
        return nullptr;
    }
    QLayoutItem* item = items_[index].release();
    items_.erase(items_.begin() + index);
    return item;
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    flow(rect, true);
}

int FlowLayout::flow(const QRect& area, bool move) const {
    QPoint cursor = area.topLeft();
    int bottom = cursor.y();
    for (const auto& item : items_) {
        const QSize size = item->sizeHint();
        if (cursor.x() > area.left() && cursor.x() + size.width() > area.left() + area.width()) {
            cursor = {area.left(), bottom + spacing()};
        }
        if (move) {
            item->setGeometry({cursor, size});
        }
        cursor.rx() += size.width() + spacing();
        bottom = std::max(bottom, cursor.y() + size.height());
    }
    return bottom - area.top();
}

} // namespace ridgepoint::ui
