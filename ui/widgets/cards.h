// The bordered surfaces from which pages are built.
#pragma once

#include "core/base/text.h"
#include "core/report/spec/key_figure.h"
#include "core/report/spec/table_spec.h"
#include "ui/widgets/basics.h"

#include <QFrame>
#include <QPushButton>

namespace ridgepoint::ui {

class TableView;

class Card : public QFrame {
public:
    explicit Card(const QString& title = {});

    QVBoxLayout& column() { return *column_; }

private:
    QVBoxLayout* column_;
};

/// A titled list. It hides itself when the list is empty.
class ListCard : public Card {
public:
    explicit ListCard(const QString& title);

    void set_items(const std::vector<Reason>& items);
    void set_items(const Strings& items);

private:
    QLabel* list_;
};

/// A table with its note beneath.
class TableCard : public Card {
public:
    explicit TableCard(const QString& name, const QString& title = {});

    /// A button beside the title, which the card must have.
    QPushButton* add_action(const QString& text, const QString& name);
    void set_title(const QString& title);

    TableView& view() { return *view_; }
    /// `if_empty` is shown in place of a table without rows.
    void set_table(TableSpec table, const QString& if_empty = {});
    /// Hides the whole card for a table without rows.
    void show_if_any(TableSpec table);

private:
    QHBoxLayout* top_ = nullptr;
    QLabel* title_ = nullptr;
    TableView* view_;
    QLabel* empty_;
    QLabel* note_;
};

/// A row of short findings: a small caption over a line or two of text.
class TileRow : public QWidget {
public:
    TileRow();

    void set_items(const std::vector<Reason>& items);

private:
    struct Tile {
        Card* card;
        QLabel* caption;
        QLabel* text;
    };

    QHBoxLayout* row_;
    std::vector<Tile> tiles_;
};

/// A row of large figures. It hides itself when there are none.
class FigureRow : public QWidget {
public:
    explicit FigureRow(const QString& name);

    void set_figures(const KeyFigures& figures);

private:
    struct Tile {
        Card* card;
        QLabel* value;
        QLabel* caption;
        QLabel* detail;
    };

    QHBoxLayout* row_;
    std::vector<Tile> tiles_;
};

/// Cards side by side where there is room, and stacked where there is not.
class CardRow : public QWidget {
public:
    explicit CardRow(int least_width_side_by_side);

    void add(QWidget* card, int share);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* layout_;
    int least_width_;
    std::vector<int> shares_;
};

} // namespace ridgepoint::ui
