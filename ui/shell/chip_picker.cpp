#include "ui/shell/chip_picker.h"

#include "core/catalog/chip_search.h"
#include "ui/widgets/basics.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace ridgepoint::ui {

ChipPicker::ChipPicker(OpenStudy& document, QWidget* parent)
    : QFrame(parent, Qt::Popup), document_(document), search_(new QLineEdit), list_(new QListWidget) {
    setObjectName("popup");
    setFixedSize(52 * grid, 44 * grid);
    search_->setObjectName("chipSearch");
    search_->setPlaceholderText(tr("Type a name, vendor or class"));
    search_->setAccessibleName(tr("Find a chip"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = make_column(this, grid, grid);
    column->addWidget(search_);
    column->addWidget(list_);
    connect(search_, &QLineEdit::textEdited, this, &ChipPicker::list_matches);
    connect(search_, &QLineEdit::returnPressed, this, &ChipPicker::choose);
    connect(list_, &QListWidget::itemClicked, this, &ChipPicker::choose);
}

void ChipPicker::open_below(const QWidget& anchor) {
    search_->clear();
    list_matches();
    const QPoint corner = anchor.mapToGlobal(anchor.rect().bottomLeft());
    move(std::min(corner.x(), anchor.window()->geometry().right() - width()), corner.y() + grid / 2);
    show();
    search_->setFocus();
}

void ChipPicker::list_matches() {
    const Catalog& catalog = document_.findings().catalog();
    list_->clear();
    for (const Chip* chip : search_chips(catalog, search_->text().toStdString())) {
        Strings parts{chip->name(), catalog.class_of(*chip).label, ridgepoint::lower(catalog.status_of(*chip)),
                      document_.study().has_chip(chip->id) ? tr("shortlisted").toStdString() : ""};
        std::erase(parts, "");
        (new QListWidgetItem(qt(joined(parts, "  ·  ")), list_))->setData(Qt::UserRole, qt(chip->id));
    }
    if (list_->count() == 0) {
        (new QListWidgetItem(tr("No chip matches"), list_))->setFlags(Qt::NoItemFlags);
    }
    list_->setCurrentRow(0);
}

void ChipPicker::choose() {
    const QListWidgetItem* item = list_->currentItem();
    const std::string id = item ? item->data(Qt::UserRole).toString().toStdString() : "";
    if (id.empty()) {
        return;
    }
    close();
    if (!document_.study().has_chip(id)) {
        document_.toggle_chip(id);
    }
}

void ChipPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        list_->setCurrentRow(
            std::clamp(list_->currentRow() + (event->key() == Qt::Key_Down ? 1 : -1), 0, list_->count() - 1));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace ridgepoint::ui
