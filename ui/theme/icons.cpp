#include "ui/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace ridgepoint::ui {
namespace {

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QByteArray svg, QColor Theme::* token) : svg_(std::move(svg)), token_(token) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State state) override {
        const QColor colour = current_theme().*(state == QIcon::On ? &Theme::accent : token_);
        // A rectangle wider than it is high leaves a gap between a button's icon and its text.
        const int side = std::min(rect.width(), rect.height());
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toUtf8()))
            .render(painter, QRect(rect.topLeft(), QSize(side, side)));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine* clone() const override { return new ThemedIconEngine(svg_, token_); }

private:
    QByteArray svg_;
    QColor Theme::* token_;
};

} // namespace

QIcon themed_icon(const QString& name, QColor Theme::* token) {
    QFile file(":/icons/" + name + ".svg");
    return QIcon(new ThemedIconEngine(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray(), token));
}

} // namespace ridgepoint::ui
