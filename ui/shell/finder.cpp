#include "ui/shell/finder.h"

#include "ui/widgets/basics.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace ridgepoint::ui {

Finder::Finder(const QString& name, const QString& hint, Search search, QWidget* parent)
    : QFrame(parent, Qt::Popup), search_(std::move(search)), field_(new QLineEdit), list_(new QListWidget) {
    setObjectName("popup");
    setFixedSize(56 * grid, 44 * grid);
    field_->setObjectName(name);
    field_->setPlaceholderText(hint);
    field_->setAccessibleName(hint);
    list_->setAccessibleName(tr("Matches"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = make_column(this, grid, grid);
    column->addWidget(field_);
    column->addWidget(list_);
    connect(field_, &QLineEdit::textEdited, this, &Finder::list_matches);
    connect(field_, &QLineEdit::returnPressed, this, &Finder::choose);
    connect(list_, &QListWidget::itemClicked, this, &Finder::choose);
}

void Finder::open_at(QPoint corner) {
    field_->clear();
    list_matches();
    move(std::min(corner.x(), parentWidget()->window()->geometry().right() - width()), corner.y() + grid / 2);
    show();
    field_->setFocus();
}

void Finder::list_matches() {
    matches_ = search_(field_->text().toStdString());
    list_->clear();
    for (const Match& match : matches_) {
        list_->addItem(match.text);
    }
    if (matches_.empty()) {
        (new QListWidgetItem(tr("Nothing matches. Try fewer words."), list_))->setFlags(Qt::NoItemFlags);
    }
    list_->setCurrentRow(0);
}

void Finder::choose() {
    if (const auto row = static_cast<std::size_t>(list_->currentRow()); row < matches_.size()) {
        close();
        matches_[row].act();
    }
}

void Finder::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        list_->setCurrentRow(
            std::clamp(list_->currentRow() + (event->key() == Qt::Key_Down ? 1 : -1), 0, list_->count() - 1));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace ridgepoint::ui
