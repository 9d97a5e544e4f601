#include "ui/shell/banner.h"

#include "ui/theme/icons.h"
#include "ui/widgets/basics.h"

namespace ridgepoint::ui {

Banner::Banner() : text_(make_label({})) {
    setObjectName("banner");
    text_->setObjectName("message");
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* dismiss = make_button({}, "dismiss", Look::quiet);
    dismiss->setIcon(themed_icon("close"));
    dismiss->setAccessibleName(tr("Dismiss"));
    QHBoxLayout* row = make_row(this, 0, grid);
    row->setContentsMargins(3 * grid, grid / 2, 2 * grid, grid / 2);
    row->addWidget(text_, 1);
    row->addWidget(dismiss);
    timer_.setSingleShot(true);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Banner::show_message(const QString& text, bool failure) {
    // A failure joins those that are still on show, so that it cannot hide them.
    constexpr qsizetype most_failures = 4;
    if (isHidden() || !failure) {
        failures_.clear();
    }
    if (failure) {
        failures_.removeAll("⚠  " + text);
        failures_ << "⚠  " + text;
        failures_ = failures_.last(std::min(failures_.size(), most_failures));
    }
    text_->setText(failure ? failures_.join("\n") : text);
    restyle(*this, "failure", failure);
    show();
    if (failure) {
        timer_.stop();
    } else {
        timer_.start(std::chrono::seconds(5));
    }
}

} // namespace ridgepoint::ui
