#include "ui/widgets/table_view.h"

#include "core/report/spec/table_text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ridgepoint::ui {

class TableView::Header final : public QHeaderView {
public:
    Header(Qt::Orientation orientation, TableView& view) : QHeaderView(orientation, &view), view_(view) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
        setSectionsClickable(true);
    }

    QSize sizeHint() const override {
        return view_.painter_ ? QSizeF(view_.painter_->label_width(), view_.painter_->header_height()).toSize()
                              : QSize(0, 0);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->setRenderHint(QPainter::Antialiasing);
        if (orientation() == Qt::Horizontal) {
            view_.painter_->draw_header(*painter, rect, section, view_.sort_mark(section));
            return;
        }
        if (view_.selectionBehavior() == SelectRows && view_.currentIndex().row() == section &&
            view_.selectionModel()->hasSelection()) {
            painter->fillRect(rect, current_theme().accent_soft);
        }
        const Row& row = view_.table().rows[section];
        view_.painter_->draw_label(
            *painter, row.is_heading() ? rect.adjusted(0, 0, view_.horizontalHeader()->length(), 0) : rect, row);
    }

private:
    TableView& view_;
};

class TableView::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(TableView& view) : QStyledItemDelegate(&view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, current_theme().accent_soft);
        }
        view_.painter_->draw_cell(*painter, option.rect, view_.table().rows[index.row()], index.column());
        if (option.state.testFlag(QStyle::State_HasFocus) &&
            (view_.selectionBehavior() != SelectRows || view_.window()->testAttribute(Qt::WA_KeyboardFocusChange))) {
            painter->setPen(current_theme().accent);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5));
        }
        painter->restore();
    }

private:
    TableView& view_;
};

class TableView::Corner final : public QAbstractButton {
public:
    explicit Corner(TableView& view) : QAbstractButton(&view), view_(view) { setFocusPolicy(Qt::NoFocus); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (view_.painter_ && !view_.table().columns.empty()) {
            QPainter painter(this);
            painter.fillRect(rect(), current_theme().card);
            view_.painter_->draw_corner(painter, rect(), view_.sort_mark(label_column));
        }
    }

private:
    TableView& view_;
};

TableView::TableView(QWidget* parent) : QTableView(parent), model_(new TableModel(this)), corner_(new Corner(*this)) {
    setHorizontalHeader(new Header(Qt::Horizontal, *this));
    setVerticalHeader(new Header(Qt::Vertical, *this));
    setItemDelegate(new Delegate(*this));
    setModel(model_);
    setCornerButtonEnabled(false);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &TableView::sort_requested);
    const auto check_end = [this] {
        if (verticalScrollBar()->value() > 0 && verticalScrollBar()->value() == verticalScrollBar()->maximum()) {
            emit end_reached();
        }
    };
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, check_end, Qt::QueuedConnection);
    connect(corner_, &QAbstractButton::clicked, this, [this] { emit sort_requested(label_column); });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit figure_activated(figure_at(index)); });
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit figure_selected(figure_at(index)); });
    connect(verticalHeader(), &QHeaderView::sectionDoubleClicked, this,
            [this](int row) { emit figure_activated(table().rows[row].ref); });
}

void TableView::set_table(TableSpec table) {
    const FigureRef selected = selected_figure();
    const int scrolled = verticalScrollBar()->value();
    restoring_ = true;
    painter_.reset();
    model_->set_table(std::move(table));
    lay_out();
    select(selected);
    verticalScrollBar()->setValue(scrolled);
}

void TableView::select(const FigureRef& ref) {
    QModelIndex found;
    for (int row = 0; row < model_->rowCount({}) && ref.kind != FigureRef::Kind::none; ++row) {
        for (int column = 0; column < model_->columnCount({}) && !found.isValid(); ++column) {
            found = figure_at(model_->index(row, column)) == ref ? model_->index(row, column) : found;
        }
    }
    restoring_ = true;
    setCurrentIndex(found);
    restoring_ = false;
}

void TableView::lay_out() {
    // A hidden view does not know its width yet, and measuring a long table for the wrong one is wasted.
    if (!isVisible()) {
        painter_.reset();
        return;
    }
    // Room for the scroll bar is always kept, so that its coming and going cannot change the layout.
    const int scroll_bar = verticalScrollBar()->sizeHint().width();
    painter_.emplace(table(), current_theme(), width() - (tallest_ == QWIDGETSIZE_MAX ? 0 : scroll_bar));
    for (int column = 0; column < model_->columnCount({}); ++column) {
        setColumnWidth(column, static_cast<int>(painter_->column_width(column)));
    }
    for (int row = 0; row < model_->rowCount({}); ++row) {
        setRowHeight(row, static_cast<int>(painter_->row_height(table().rows[row])));
    }
    if (tallest_) {
        const bool too_wide = painter_->label_width() + horizontalHeader()->length() > width();
        const int whole =
            static_cast<int>(painter_->header_height()) + verticalHeader()->length() + (too_wide ? scroll_bar : 0);
        setVerticalScrollBarPolicy(whole > *tallest_ ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        setFixedHeight(std::min(whole, *tallest_));
    }
    updateGeometries();
    update();
}

void TableView::updateGeometries() {
    QTableView::updateGeometries();
    corner_->setGeometry(0, 0, verticalHeader()->width(), horizontalHeader()->height());
    corner_->raise();
}

void TableView::show_sort(int column, bool descending) {
    sort_ = {column, descending};
    horizontalHeader()->viewport()->update();
    corner_->update();
}

std::string TableView::sort_mark(int column) const {
    if (!sort_ || sort_->first != column) {
        return {};
    }
    return sort_->second ? " ↓" : " ↑";
}

FigureRef TableView::figure_at(const QModelIndex& index) const {
    if (!index.isValid() || table().rows[index.row()].is_heading()) {
        return {};
    }
    const Row& row = table().rows[index.row()];
    return selectionBehavior() == SelectRows ? row.ref : row.cells[index.column()].ref;
}

FigureRef TableView::selected_figure() const {
    return figure_at(currentIndex());
}

void TableView::select_first() {
    const auto first = std::ranges::find(table().rows, false, &Row::is_heading);
    setCurrentIndex(model_->index(static_cast<int>(first - table().rows.begin()), 0));
}

void TableView::copy_table() const {
    auto* contents = new QMimeData;
    contents->setText(qt(to_delimited(table(), '\t')));
    contents->setHtml(qt(to_html(table())));
    QApplication::clipboard()->setMimeData(contents);
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        lay_out();
    }
}

void TableView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    if (!painter_) {
        lay_out();
    }
}

void TableView::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::StyleChange && painter_) {
        lay_out();
    }
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy_table();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        emit figure_activated(selected_figure());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    verticalHeader()->viewport()->update();
    if (!restoring_ && current.isValid()) {
        emit figure_selected(figure_at(current));
    }
}

} // namespace ridgepoint::ui
