// Draws the parts of a TableSpec, on screen and on paper alike.
#pragma once

#include "core/report/spec/table_spec.h"
#include "ui/theme/lettering.h"
#include "ui/theme/theme.h"

namespace ridgepoint::ui {

class TablePainter {
public:
    /// Lays the table out for `width`. Columns do not shrink below what their text needs, so it may come out wider.
    TablePainter(const TableSpec& table, const Theme& theme, double width);

    double label_width() const { return label_width_; }
    double column_width(std::size_t column) const { return column_widths_[column]; }
    double header_height() const;
    double row_height(const Row& row) const;
    double height() const;
    /// Whether every column got the width that its text needs.
    bool has_room() const { return has_room_; }

    /// A whole row at once. `cite` gives a cell's citation.
    void draw_header_row(QPainter& painter, const QRectF& box) const;
    void draw_row(QPainter& painter, const QRectF& box, const Row& row,
                  const std::function<std::string(const Cell&)>& cite = {}) const;
    QRectF cell_box(const QRectF& row_box, std::size_t column) const;

    void draw_corner(QPainter& painter, const QRectF& box, const std::string& suffix = {}) const;
    /// `suffix` follows the title, to show the sort order.
    void draw_header(QPainter& painter, const QRectF& box, std::size_t column, const std::string& suffix = {}) const;
    void draw_label(QPainter& painter, const QRectF& box, const Row& row) const;
    /// `citation` is set small, after the figure.
    void draw_cell(QPainter& painter, const QRectF& box, const Row& row, std::size_t column,
                   const std::string& citation = {}) const;

private:
    double least_width(std::size_t column) const;
    bool unit_fits_beside(const Row& row) const;
    double label_indent() const;
    /// Words set after a column of numbers need more room at their left.
    double left_padding(std::size_t column) const;
    void draw_bar(QPainter& painter, const QRectF& track, const Cell& cell, const QColor& colour) const;
    void draw_rule(QPainter& painter, const QRectF& box, const QColor& colour) const;

    const TableSpec& table_;
    const Theme& theme_;
    Lettering plain_;
    Lettering strong_;
    Lettering title_;
    Lettering minor_;
    double padding_;
    bool row_inks_;
    bool has_room_ = true;
    double citation_width_ = 0;
    double label_width_ = 0;
    std::vector<double> column_widths_;
};

} // namespace ridgepoint::ui
