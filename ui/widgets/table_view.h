// A TableSpec in the window, with frozen headers on both sides.
#pragma once

#include "ui/widgets/table_model.h"
#include "ui/widgets/table_painter.h"

#include <QTableView>

namespace ridgepoint::ui {

class TableView : public QTableView {
    Q_OBJECT

public:
    /// The column that stands for the row labels in sorting.
    static constexpr int label_column = -1;

    explicit TableView(QWidget* parent = nullptr);

    /// The selected figure stays selected if the new table has it.
    void set_table(TableSpec table);
    const TableSpec& table() const { return model_->table(); }
    /// Makes the view as tall as its rows, for a page that scrolls as a whole.
    void fit_rows(int tallest = QWIDGETSIZE_MAX) { tallest_ = tallest; }
    void show_sort(int column, bool descending);
    /// What the selected cell, or in row selection its row, refers to.
    FigureRef selected_figure() const;
    void select_first();
    /// Without a signal. Selects nothing if the table has no such figure.
    void select(const FigureRef& ref);
    /// As tab-separated text for spreadsheets and as HTML for documents.
    void copy_table() const;

signals:
    void figure_selected(const ridgepoint::FigureRef& ref);
    void figure_activated(const ridgepoint::FigureRef& ref);
    void sort_requested(int column);
    /// The last row has been scrolled to, so a table that shows only its first rows should show more.
    void end_reached();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Header;
    class Delegate;
    class Corner;

    void lay_out();
    FigureRef figure_at(const QModelIndex& index) const;
    std::string sort_mark(int column) const;

    TableModel* model_;
    Corner* corner_;
    std::optional<TablePainter> painter_;
    std::optional<std::pair<int, bool>> sort_;
    std::optional<int> tallest_; ///< Set where the view fits its rows.
    bool restoring_ = false;
};

} // namespace ridgepoint::ui
