// Renders Qt Charts through a scene, which gives true vectors and needs no view.
#include "ui/charts/bodies.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>

namespace ridgepoint::ui {

void render_qt_chart(Canvas& canvas, const QRectF& plot, std::unique_ptr<QChart> chart) {
    constexpr double bleed = 40;
    const QRectF whole(QPointF(), plot.size() + QSizeF(2 * bleed, 2 * bleed));
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);

    QGraphicsScene scene(whole);
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    QChart* shown = chart.release();
    scene.addItem(shown);
    shown->setGeometry(whole);
    shown->setPlotArea(QRectF(QPointF(bleed, bleed), plot.size()));
    shown->layout()->activate();
    // A line series would fill itself with whatever brush was last used.
    canvas.painter().setBrush(Qt::NoBrush);
    scene.render(&canvas.painter(), plot.adjusted(-bleed, -bleed, bleed, bleed), whole);
}

} // namespace ridgepoint::ui
