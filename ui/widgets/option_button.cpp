#include "ui/widgets/option_button.h"

#include "ui/theme/lettering.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace ridgepoint::ui {

OptionButton::OptionButton(Kind kind, const std::string& label, std::string detail)
    : kind_(kind), label_(label), detail_(std::move(detail)) {
    setAccessibleName(qt(label));
    setAccessibleDescription(qt(detail_));
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize OptionButton::sizeHint() const {
    return {160, kind_ == Kind::answer && !detail_.empty() ? 48 : 40};
}

void OptionButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = current_theme();
    const bool answer = kind_ == Kind::answer;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor resting_edge = answer ? theme.control : Qt::transparent;
    const QColor resting_fill = underMouse() ? theme.wash : theme.card;
    painter.setPen(QPen(hasFocus() || (answer && isChecked()) ? theme.accent : resting_edge, 1));
    painter.setBrush(isChecked() ? theme.accent_soft : resting_fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (answer) {
        painter.setPen(QPen(isChecked() ? theme.accent : theme.outline, isChecked() ? 4 : 1.2));
        painter.setBrush(theme.card);
        const double radius = isChecked() ? 5.5 : 7;
        painter.drawEllipse(QPointF(20, height() / 2.0), radius, radius);
    }
    QRectF line(answer ? 38 : 10, height() / 2.0 - (detail_.empty() ? 8 : 16), 0, 16);
    line.setRight(width() - grid);
    const Lettering major{theme.font(Type::body, answer), theme.text};
    const Lettering minor{theme.font(Type::small), theme.muted};
    (answer ? major : minor).draw_line(painter, line, label_);
    (answer ? minor : major).draw_line(painter, line.translated(0, 16), detail_);
}

void OptionButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace ridgepoint::ui
