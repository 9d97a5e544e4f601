// A chart in the window: hover for details, click to choose, and zoom where the chart has two numeric axes.
#pragma once

#include "ui/charts/chart_painter.h"

#include <QWidget>

namespace ridgepoint::ui {

class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    /// It starts at its request's zoom. The zoom then stays as long as the axes do.
    void set_chart(ChartSpec chart);
    const ChartSpec& chart() const { return chart_; }
    const ChartLayout& chart_layout();
    const std::optional<Viewport>& zoom() const { return zoom_; }
    void reset_zoom();
    /// In a scrolling page the wheel scrolls, and zooms only with Ctrl.
    void set_wheel_zooms(bool zooms) { wheel_zooms_ = zooms; }
    /// For a page whose headline is the chart's title.
    void hide_title() { title_hidden_ = true; }
    /// Makes the view ask for the chart's preferred height, and not take whatever it is given.
    void keep_preferred_height();

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {320, 240}; }

signals:
    void clicked(const ridgepoint::FigureRef& ref);
    /// Follows a click. In the chart's table, where the cursor only selects, it is a double click or Enter.
    void chosen(const ridgepoint::FigureRef& ref);
    void zoom_changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void render_if_stale();
    const Hotspot* hotspot_at(QPointF position) const;
    void set_zoom(const std::optional<Viewport>& zoom);
    void zoom_about(QPointF position, double factor);
    void pan(QPointF by);

    ChartSpec chart_;
    ChartLayout layout_;
    std::optional<Viewport> requested_zoom_;
    std::optional<Viewport> zoom_;
    QPixmap picture_;
    const Theme* pictured_theme_ = nullptr; ///< Null when the picture is stale.
    QPointF last_press_;
    bool dragged_ = false;
    bool wheel_zooms_ = false;
    bool title_hidden_ = false;
};

} // namespace ridgepoint::ui
