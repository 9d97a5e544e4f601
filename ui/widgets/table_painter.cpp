#include "ui/widgets/table_painter.h"

#include <QPainter>

#include <cmath>
#include <numeric>

namespace ridgepoint::ui {
namespace {

constexpr double star_width = 12;
constexpr int most_lines = 6;

double widest_word(const Lettering& lettering, const std::string& text) {
    double widest = 0;
    for (const std::string& word : split(text, ' ')) {
        widest = std::max(widest, lettering.width(word));
    }
    return widest;
}

} // namespace

TablePainter::TablePainter(const TableSpec& table, const Theme& theme, double width)
    : table_(table), theme_(theme), plain_{theme.font(theme.print ? Type::small : Type::body), theme.text},
      strong_{theme.font(theme.print ? Type::small : Type::body, true), theme.text},
      title_{theme.font(Type::small, true), theme.text}, minor_{theme.font(Type::tiny), theme.muted},
      padding_(table.columns.size() > 6 ? 4 : 7),
      row_inks_(std::ranges::any_of(table.rows, [](const Row& row) { return row.ink.has_value(); })) {
    double wanted = 0;
    for (const Row& row : table.rows) {
        wanted = row.is_heading()
                     ? wanted
                     : std::max({wanted, strong_.width(row.label), std::min(minor_.width(row.unit), width * 0.3)});
        for (const Cell& cell : row.cells) {
            citation_width_ = theme.print && !cell.source.empty() ? 11 : citation_width_;
        }
    }
    double least = 0;
    double shares = 0;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        least += column_widths_.emplace_back(std::ceil(least_width(column)));
        shares += table.columns[column].width;
    }
    const double roomy = std::min(std::max(wanted + label_indent() + grid, width * 0.2), width * 0.42);
    label_width_ = std::floor(std::max(std::min(roomy, width - least), theme.print ? 96.0 : 120.0));
    // Columns grow towards their shares of the room, and those that need more than their share keep it.
    const double room = std::floor(width) - label_width_;
    has_room_ = room > least && label_width_ >= std::floor(std::min(roomy, 130.0));
    double shortfall = 0;
    const auto lack = [&](std::size_t column) {
        return std::max(room * table.columns[column].width / shares - column_widths_[column], 0.0);
    };
    for (std::size_t column = 0; column < column_widths_.size(); ++column) {
        shortfall += lack(column);
    }
    for (std::size_t column = 0; column < column_widths_.size(); ++column) {
        if (room > least) {
            column_widths_[column] += std::floor((room - least) * lack(column) / shortfall);
        } else if (theme.print) {
            column_widths_[column] *= room / least;
        }
    }
    if (room > least) {
        label_width_ = std::floor(width) - std::accumulate(column_widths_.begin(), column_widths_.end(), 0.0);
    }
}

double TablePainter::least_width(std::size_t column) const {
    const double widest_detail = table_.columns.size() > 5 ? 84 : 120;
    double widest = std::max(widest_word(title_, table_.columns[column].title),
                             widest_word(minor_, table_.columns[column].subtitle));
    for (const Row& row : table_.rows) {
        if (!row.is_heading()) {
            const Cell& cell = row.cells[column];
            widest = std::max(widest, (cell.value ? strong_.width(cell.text) : widest_word(plain_, cell.text)) +
                                          (cell.best ? star_width : 0));
            widest =
                std::max(widest, theme_.print && !cell.bar ? std::min(minor_.width(cell.detail), widest_detail) : 0);
        }
    }
    return std::min(widest, 140.0) + left_padding(column) + padding_ + citation_width_ + 1;
}

double TablePainter::left_padding(std::size_t column) const {
    return padding_ + (table_.words_follow_number(column) ? 12 : 0);
}

double TablePainter::label_indent() const {
    return (theme_.print ? 4 : 2 * grid) + (row_inks_ ? 14 : 0);
}

bool TablePainter::unit_fits_beside(const Row& row) const {
    return !row.has_second_line() &&
           strong_.width(row.label) + minor_.width(row.unit) + 2 * grid < label_width_ - label_indent();
}

double TablePainter::header_height() const {
    double tallest = title_.line_height();
    for (std::size_t index = 0; index < table_.columns.size(); ++index) {
        const Column& column = table_.columns[index];
        const double width = column_widths_[index] - left_padding(index) - padding_;
        tallest = std::max(tallest,
                           title_.height(column.title, width, most_lines) + minor_.height(column.subtitle, width, 2));
    }
    return tallest + (theme_.print ? 12 : 20);
}

double TablePainter::row_height(const Row& row) const {
    if (row.is_heading()) {
        return title_.line_height() + (theme_.print ? 6 : 12);
    }
    const double unit =
        row.unit.empty() || unit_fits_beside(row) ? 0 : minor_.height(row.unit, label_width_ - label_indent() - 4, 2);
    double tallest =
        (row.strong ? strong_ : plain_).height(row.label, label_width_ - label_indent() - 4, most_lines) + unit;
    const double second_line = row.has_second_line() ? minor_.line_height() : 0;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const Cell& cell = row.cells[column];
        const double text =
            cell.value
                ? plain_.line_height()
                : plain_.height(cell.text, column_widths_[column] - left_padding(column) - padding_ - citation_width_,
                                most_lines);
        tallest = std::max(tallest, text + second_line);
    }
    return tallest + (theme_.print || second_line > 0 ? 6 : 13);
}

double TablePainter::height() const {
    double total = header_height();
    for (const Row& row : table_.rows) {
        total += row_height(row);
    }
    return total;
}

QRectF TablePainter::cell_box(const QRectF& row_box, std::size_t column) const {
    const double left = std::accumulate(column_widths_.begin(),
                                        column_widths_.begin() + static_cast<std::ptrdiff_t>(column), label_width_);
    return {row_box.left() + left, row_box.top(), column_widths_[column], row_box.height()};
}

void TablePainter::draw_header_row(QPainter& painter, const QRectF& box) const {
    draw_corner(painter, QRectF(box.topLeft(), QSizeF(label_width_, box.height())));
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
        draw_header(painter, cell_box(box, column), column);
    }
}

void TablePainter::draw_row(QPainter& painter, const QRectF& box, const Row& row,
                            const std::function<std::string(const Cell&)>& cite) const {
    draw_label(painter, row.is_heading() ? box : QRectF(box.topLeft(), QSizeF(label_width_, box.height())), row);
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        draw_cell(painter, cell_box(box, column), row, column, cite ? cite(row.cells[column]) : "");
    }
}

void TablePainter::draw_rule(QPainter& painter, const QRectF& box, const QColor& colour) const {
    const double weight = theme_.print ? 0.6 : 1;
    painter.fillRect(QRectF(box.left(), box.bottom() - weight, box.width(), weight), colour);
}

void TablePainter::draw_corner(QPainter& painter, const QRectF& box, const std::string& suffix) const {
    Lettering{title_.font, theme_.muted}.draw_line(
        painter, QRectF(box.left() + label_indent(), box.bottom() - 24, box.width() - label_indent(), 20),
        table_.corner + suffix);
    draw_rule(painter, box, theme_.control);
}

void TablePainter::draw_header(QPainter& painter, const QRectF& box, std::size_t column,
                               const std::string& suffix) const {
    const Column& spec = table_.columns[column];
    const Qt::Alignment align = spec.words ? Qt::AlignLeft : Qt::AlignRight;
    QRectF inside = box.adjusted(left_padding(column), 0, -padding_, -6);
    const std::string subtitle(trimmed(spec.subtitle + suffix));
    inside.setTop(inside.bottom() - title_.height(spec.title, inside.width(), most_lines) -
                  minor_.height(subtitle, inside.width(), 2));
    inside.translate(0, title_.draw(painter, inside, spec.title, align, most_lines));
    Lettering{minor_.font, suffix.empty() ? theme_.muted : theme_.accent}.draw(painter, inside, subtitle, align, 2);
    draw_rule(painter, box, theme_.control);
    if (spec.ink) {
        painter.fillRect(QRectF(inside.left(), box.bottom() - 3, inside.width(), 3), theme_.colour(*spec.ink));
    }
}

void TablePainter::draw_label(QPainter& painter, const QRectF& box, const Row& row) const {
    QRectF inside = box.adjusted(label_indent(), 0, -4, -1);
    if (row.is_heading()) {
        painter.fillRect(box, theme_.wash);
        title_.draw_line(painter, inside, row.label);
        return;
    }
    draw_rule(painter, box, theme_.border);
    if (row.ink) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme_.colour(*row.ink));
        painter.drawEllipse(QPointF(inside.left() - 11, box.center().y()), 4.5, 4.5);
    }
    const Lettering& lettering = row.strong ? strong_ : plain_;
    if (unit_fits_beside(row)) {
        lettering.draw_line(painter, inside, row.label);
        minor_.draw_line(painter, inside.adjusted(lettering.width(row.label) + 6, 1, 0, 1), row.unit);
        return;
    }
    const double height = lettering.height(row.label, inside.width(), most_lines) +
                          (row.unit.empty() ? 0 : minor_.height(row.unit, inside.width(), 2));
    inside.setTop(inside.center().y() - height / 2);
    inside.translate(0, lettering.draw(painter, inside, row.label, Qt::AlignLeft, most_lines));
    minor_.draw(painter, inside, row.unit, Qt::AlignLeft, 2);
}

void TablePainter::draw_bar(QPainter& painter, const QRectF& track, const Cell& cell, const QColor& colour) const {
    const auto fill = [&](double share, const QColor& with) {
        painter.setBrush(with);
        // From the right, so that it lies under its number.
        const double length = std::max(track.width() * std::min(share, 1.0), 1.5);
        painter.drawRoundedRect(track.adjusted(track.width() - length, 0, 0, 0), 1.5, 1.5);
    };
    painter.setPen(Qt::NoPen);
    fill(1, theme_.wash);
    fill(cell.bar->high, theme_.tint(colour, 0.3F));
    if (cell.bar->low > 0) {
        fill(cell.bar->low, colour);
    }
    if (cell.bar->high > 1.001) {
        painter.fillRect(QRectF(track.left() + 5, track.top(), 3, track.height()), theme_.card);
        painter.fillRect(QRectF(track.left() + 11, track.top(), 3, track.height()), theme_.card);
    }
}

void TablePainter::draw_cell(QPainter& painter, const QRectF& box, const Row& row, std::size_t column,
                             const std::string& citation) const {
    if (row.is_heading()) {
        // A view paints cell by cell, and a long heading runs on through them.
        const double left = box.left() - cell_box({}, column).left();
        painter.setClipRect(box);
        draw_label(painter, QRectF(left, box.top(), cell_box({}, column_widths_.size() - 1).right(), box.height()),
                   row);
        return;
    }
    draw_rule(painter, box, theme_.border);
    const Cell& cell = row.cells[column];
    const Column& spec = table_.columns[column];
    const Qt::Alignment align = spec.words ? Qt::AlignLeft : Qt::AlignRight;
    const bool alone = (spec.words || row.unit.empty()) && cell.detail.empty() && !cell.bar;
    const double second_line = row.has_second_line() && !alone ? minor_.line_height() : 0;
    const QRectF upper = box.adjusted(left_padding(column), 2, -padding_ - citation_width_, -3 - second_line);
    const QRectF lower(upper.left(), upper.bottom() - 1, upper.width(), second_line);

    Lettering lettering = cell.best || (row.strong && !row.ink) ? strong_ : plain_;
    lettering.colour = cell.muted ? theme_.muted : theme_.text;
    lettering.draw(painter, upper, cell.text, align | Qt::AlignVCenter, cell.value ? 1 : most_lines);
    const double text_width = lettering.width(cell.text) + (cell.best ? star_width : 0);
    if (cell.best) {
        Lettering{minor_.font, theme_.good}.draw_line(
            painter, QRectF(upper.right() - text_width, upper.top(), star_width, upper.height()), "★");
    }
    Lettering superscript = minor_;
    superscript.font.setPixelSize(7);
    superscript.draw_line(painter, QRectF(upper.right() + 2, upper.top() - 2, 2 * citation_width_, upper.height()),
                          citation);
    // A detail goes before the number where there is room, which leaves the line beneath to the bar.
    const QRectF before = upper.adjusted(0, 1, -text_width - 5, 1);
    const bool clear = cell.bar && minor_.width(cell.detail) <= before.width();
    minor_.draw_line(painter, clear ? before : lower, cell.detail, align);
    if (cell.bar) {
        const double gap = std::min(lower.width() / 5, 3.0 * grid);
        const bool thick = clear || cell.detail.empty();
        draw_bar(painter,
                 QRectF(lower.left() + gap, thick ? lower.top() + 3 : lower.bottom() - 1, lower.width() - gap,
                        thick ? 4 : 2),
                 cell, theme_.colour(spec.ink.value_or(row.ink.value_or(Ink{Ink::Kind::accent}))));
    }
}

} // namespace ridgepoint::ui
