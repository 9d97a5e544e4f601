#include "ui/widgets/basics.h"

#include "core/base/lookup.h"

#include <QScrollArea>
#include <QStyle>

#include <array>
#include <map>

namespace ridgepoint::ui {
namespace {

/// Remembers its heights, which QLabel works out afresh each time that anything near it moves.
class Label final : public QLabel {
public:
    using QLabel::QLabel;

    int heightForWidth(int width) const override {
        if (keep_if_new(measured_, text()) || heights_.size() > 16) {
            heights_.clear();
        }
        const auto [entry, is_new] = heights_.try_emplace(width);
        if (is_new) {
            entry->second = QLabel::heightForWidth(width);
        }
        return entry->second;
    }

private:
    mutable QString measured_;
    mutable std::map<int, int> heights_;
};

template <class Layout>
Layout* make_layout(QWidget* owner, int margin, int spacing) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QLabel* make_label(const QString& text, Type type, Tone tone, bool strong) {
    constexpr std::array tones{"plain", "muted", "accent", "danger"};
    auto* label = new Label(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // One very long word must not widen the window.
    label->setFont(current_theme().font(type, strong));
    label->setProperty("tone", tones.at(static_cast<std::size_t>(tone)));
    return label;
}

QPushButton* make_button(const QString& text, const QString& name, Look look) {
    constexpr std::array looks{"plain", "primary", "quiet", "item"};
    auto* button = new QPushButton(QString(text).replace("&", "&&"));
    button->setObjectName(name);
    button->setProperty("look", looks.at(static_cast<std::size_t>(look)));
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QVBoxLayout* make_column(QWidget* owner, int margin, int spacing) {
    return make_layout<QVBoxLayout>(owner, margin, spacing);
}

QHBoxLayout* make_row(QWidget* owner, int margin, int spacing) {
    return make_layout<QHBoxLayout>(owner, margin, spacing);
}

QScrollArea* make_scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    content->setObjectName("scrolled");
    area->viewport()->setObjectName("scrolled");
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QScrollArea* make_filling(QWidget* content, int least_height) {
    // A frame with no layout keeps the content's own wishes for height from the area.
    class Frame : public QWidget {
        void resizeEvent(QResizeEvent* /*event*/) override {
            findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)->resize(size());
        }
    };
    auto* frame = new Frame;
    frame->setMinimumHeight(least_height);
    content->setParent(frame);
    return make_scrolling(frame);
}

void clear(QLayout& layout) {
    while (const QLayoutItem* item = layout.takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

void restyle(QWidget& widget, const char* property, const QVariant& value) {
    if (widget.property(property) != value) {
        widget.setProperty(property, value);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

} // namespace ridgepoint::ui
