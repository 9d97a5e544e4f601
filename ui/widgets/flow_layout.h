// Lays widgets out like words, wrapping onto further lines.
#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace ridgepoint::ui {

class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* owner, int spacing);

    void addItem(QLayoutItem* item) override;
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow(QRect(0, 0, width, 0), false); }
    QSize sizeHint() const override { return {200, 32}; }
    void setGeometry(const QRect& rect) override;

private:
    /// Returns the height used.
    int flow(const QRect& area, bool move) const;

    std::vector<std::unique_ptr<QLayoutItem>> items_;
};

} // namespace ridgepoint::ui
