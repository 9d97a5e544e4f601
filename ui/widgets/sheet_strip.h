// Pages or slides in rows, each drawn only when it comes into view.
#pragma once

#include "ui/charts/canvas.h"

#include <QAbstractScrollArea>

#include <functional>
#include <map>
#include <optional>

namespace ridgepoint::ui {

class SheetStrip : public QAbstractScrollArea {
    Q_OBJECT
public:
    /// Draws a sheet at its own size on a canvas that is already scaled.
    using Paint = std::function<void(Canvas&, std::size_t)>;

    explicit SheetStrip(QWidget* parent = nullptr);

    /// Keeps the scroll position. Sheets are as wide as `per_row` allows, and at most at their own size.
    void set_sheets(std::size_t count, QSizeF size, int per_row, const Theme& theme, Paint paint);
    std::size_t count() const { return count_; }
    int per_row() const { return per_row_; }
    void scroll_to(std::size_t index, double down = 0);
    /// Outlines one sheet, and brings it into view.
    void mark(std::size_t index);

signals:
    void clicked(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// From the top of the whole strip.
    QRect place_of(std::size_t index) const;
    void lay_out();

    std::size_t count_ = 0;
    QSizeF size_{1, 1};
    int per_row_ = 1;
    const Theme* theme_ = nullptr;
    Paint paint_;
    std::optional<std::size_t> marked_;
    std::map<std::size_t, QPixmap> pictures_;
};

} // namespace ridgepoint::ui
