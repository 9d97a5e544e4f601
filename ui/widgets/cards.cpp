#include "ui/widgets/cards.h"

#include "core/base/lookup.h"
#include "core/io/markup.h"
#include "ui/widgets/table_view.h"

#include <fmt/format.h>

namespace ridgepoint::ui {

Card::Card(const QString& title) : column_(make_column(this, 2 * grid, grid)) {
    setObjectName("card");
    if (!title.isEmpty()) {
        column_->addWidget(make_label(title, Type::heading));
    }
}

ListCard::ListCard(const QString& title) : Card(title), list_(make_label({})) {
    list_->setTextFormat(Qt::RichText);
    list_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    list_->setAlignment(Qt::AlignTop);
    column().addWidget(list_, 1);
}

void ListCard::set_items(const std::vector<Reason>& items) {
    std::string html = "<table cellspacing=0>";
    for (const Reason& item : items) {
        const std::string title =
            item.title.empty() ? "" : "<span style='font-weight:500'>" + html_escaped(item.title) + ".</span> ";
        html += fmt::format("<tr><td style='padding-right:8px'>•</td><td style='padding-bottom:{}px'>{}{}</td></tr>",
                            &item == &items.back() ? 0 : grid, title, html_escaped(item.text));
    }
    list_->setText(qt(html + "</table>"));
    setVisible(!items.empty());
}

void ListCard::set_items(const Strings& items) {
    set_items(mapped(items, [](const std::string& text) { return Reason{.text = text}; }));
}

TableCard::TableCard(const QString& name, const QString& title)
    : view_(new TableView), empty_(make_label({}, Type::body, Tone::muted)),
      note_(make_label({}, Type::tiny, Tone::muted)) {
    view_->setObjectName(name);

    empty_->setAlignment(Qt::AlignCenter);
    empty_->setMargin(4 * grid);
    note_->setContentsMargins(2 * grid, grid, 2 * grid, 0);
    column().setContentsMargins(0, grid / 2, 0, grid);
    column().setSpacing(0);
    if (!title.isEmpty()) {
        top_ = make_row(nullptr, 0, 0);
        top_->setContentsMargins(2 * grid, grid, grid, 0);
        top_->addWidget(title_ = make_label(title, Type::heading), 1);
        column().addLayout(top_);
    }
    column().addWidget(view_, 1);
    column().addWidget(empty_, 1);
    column().addWidget(note_);
}

QPushButton* TableCard::add_action(const QString& text, const QString& name) {
    QPushButton* button = make_button(text, name, Look::quiet);
    top_->addWidget(button);
    return button;
}

void TableCard::set_title(const QString& title) {
    title_->setText(title);
}

void TableCard::set_table(TableSpec table, const QString& if_empty) {
    empty_->setText(if_empty);
    empty_->setVisible(table.rows.empty());
    view_->setVisible(!table.rows.empty());
    note_->setText(qt(table.note));
    note_->setVisible(!table.note.empty());
    view_->setAccessibleName(title_ ? title_->text() : tr("Table: %1").arg(qt(table.corner)));
    view_->set_table(std::move(table));
}

void TableCard::show_if_any(TableSpec table) {
    setVisible(!table.rows.empty());
    set_table(std::move(table));
}

TileRow::TileRow() : row_(make_row(this, 0, 2 * grid)) {}

void TileRow::set_items(const std::vector<Reason>& items) {
    while (tiles_.size() < items.size()) {
        const Tile tile{new Card, make_label({}, Type::small, Tone::accent, true), make_label({})};
        tile.card->column().setSpacing(grid / 2);
        tile.card->column().setContentsMargins(2 * grid, 12, 2 * grid, 12);
        tile.card->column().addWidget(tile.caption);
        tile.card->column().addWidget(tile.text, 1);
        tile.text->setAlignment(Qt::AlignTop);
        row_->addWidget(tile.card, 1);
        tiles_.push_back(tile);
    }
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        tiles_[index].card->setVisible(index < items.size());
        if (index < items.size()) {
            tiles_[index].caption->setText(qt(items[index].title));
            tiles_[index].text->setText(qt(items[index].text));
        }
    }
    setVisible(!items.empty());
}

FigureRow::FigureRow(const QString& name) : row_(make_row(this, 0, 2 * grid)) {
    setObjectName(name);
}

void FigureRow::set_figures(const KeyFigures& figures) {
    while (tiles_.size() < figures.size()) {
        const Tile tile{new Card, make_label({}, Type::title, Tone::accent),
                        make_label({}, Type::body, Tone::plain, true), make_label({}, Type::small, Tone::muted)};
        QFont large = tile.value->font();
        large.setPixelSize(30);
        tile.value->setFont(large);
        tile.card->column().setSpacing(2);
        tile.card->column().setContentsMargins(2 * grid, 10, 2 * grid, 12);
        for (QLabel* label : {tile.value, tile.caption, tile.detail}) {
            tile.card->column().addWidget(label);
        }
        tile.card->column().addStretch();
        row_->addWidget(tile.card, 1);
        tiles_.push_back(tile);
    }
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        tiles_[index].card->setVisible(index < figures.size());
        if (index < figures.size()) {
            tiles_[index].value->setText(qt(figures[index].value));
            tiles_[index].caption->setText(qt(figures[index].caption));
            tiles_[index].detail->setText(qt(figures[index].detail));
        }
    }
    setVisible(!figures.empty());
}

CardRow::CardRow(int least_width_side_by_side)
    : layout_(make_row(this, 0, 2 * grid)), least_width_(least_width_side_by_side) {}

void CardRow::add(QWidget* card, int share) {
    // The shares alone set the widths, whatever each card's content would like.
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout_->addWidget(card, share);
    shares_.push_back(share);
}

void CardRow::resizeEvent(QResizeEvent* /*event*/) {
    const bool side_by_side = width() >= least_width_;
    layout_->setDirection(side_by_side ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (std::size_t index = 0; index < shares_.size(); ++index) {
        layout_->setStretch(static_cast<int>(index), side_by_side ? shares_[index] : 0);
    }
}

} // namespace ridgepoint::ui
