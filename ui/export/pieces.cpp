// How each block of a Document looks on paper.
#include "ui/charts/chart_painter.h"
#include "ui/export/typesetter.h"
#include "ui/widgets/table_painter.h"

namespace ridgepoint::ui {
namespace {

/// No paragraph may outgrow a page.
constexpr int most_lines = 40;

class Cutter {
public:
    Cutter(const Document& document, const Theme& theme, double width)
        : document_(document), theme_(theme), width_(width), body_{theme.font(Type::body), theme.text},
          strong_{theme.font(Type::body, true), theme.text}, minor_{theme.font(Type::tiny), theme.muted} {}

    std::vector<Piece> cut() {
        add_text({theme_.font(Type::title), theme_.text}, document_.title, 0, 3);
        add_text({theme_.font(Type::small), theme_.muted}, document_.subtitle, 4, 3);
        for (const Block& block : document_.blocks) {
            std::visit([this](const auto& each) { add(each); }, block);
        }
        return std::move(pieces_);
    }

private:
    Piece& push(Piece piece) { return pieces_.emplace_back(std::move(piece)); }

    Piece& add_text(const Lettering& lettering, const std::string& text, double space, int lines = most_lines) {
        return push({lettering.height(text, width_, lines), space, [=](Canvas& canvas, const QRectF& box) {
                         lettering.draw(canvas.painter(), box, text, Qt::AlignLeft, lines);
                     }});
    }

    void add(const Paragraph& block) { add_text(body_, block.text, grid).keep_with_next = true; }

    void add(const Heading& block) {
        if (!block.major) {
            add_text(strong_, block.text, 18).keep_with_next = true;
            return;
        }
        add_text({theme_.font(Type::heading), theme_.text}, block.text, 28).keep_with_next = true;
        push({1.2, 4, [](Canvas& canvas, const QRectF& box) { canvas.painter().fillRect(box, canvas.theme().accent); },
              true});
    }

    void add(const Callout& block) {
        constexpr double padding = 2 * grid;
        const Lettering kicker{theme_.font(Type::small, true), theme_.accent};
        Lettering headline{theme_.font(Type::title), theme_.text};
        headline.font.setPixelSize(19);
        const double inner = width_ - 2 * padding - 4;
        const double height = 2 * padding + kicker.line_height() + headline.height(block.headline, inner, 4) +
                              body_.height(block.text, inner) + 6;
        push({height, 18, [=, &block, body = body_](Canvas& canvas, const QRectF& box) {
                  canvas.painter().fillRect(box, canvas.theme().accent_soft);
                  canvas.painter().fillRect(QRectF(box.topLeft(), QSizeF(4, box.height())), canvas.theme().accent);
                  QRectF rest = box.adjusted(padding + 4, padding, -padding, 0);
                  rest.translate(0, kicker.draw(canvas.painter(), rest, block.kicker) + 2);
                  rest.translate(0, headline.draw(canvas.painter(), rest, block.headline, Qt::AlignLeft, 4) + 4);
                  body.draw(canvas.painter(), rest, block.text);
              }});
    }

    void add(const Tiles& block) {
        constexpr double gap = 12;
        const auto count = static_cast<double>(block.items.size());
        const double tile_width = (width_ - gap * (count - 1)) / count;
        double tallest = 0;
        for (const Reason& item : block.items) {
            tallest = std::max(tallest, body_.height(item.text, tile_width - 2 * gap, 12));
        }
        push({tallest + 2 * gap + 18, grid, [=, &block, body = body_](Canvas& canvas, const QRectF& box) {
                  QRectF tile(box.topLeft(), QSizeF(tile_width, box.height()));
                  for (const Reason& item : block.items) {
                      canvas.box(tile, canvas.theme().card, QPen(canvas.theme().control, 0.7), 5);
                      const QRectF inside = tile.adjusted(gap, gap, -gap, 0);
                      Lettering{canvas.theme().font(Type::small, true), canvas.theme().accent}.draw(
                          canvas.painter(), inside, item.title, Qt::AlignLeft, 1);
                      body.draw(canvas.painter(), inside.translated(0, 18), item.text, Qt::AlignLeft, 12);
                      tile.translate(tile_width + gap, 0);
                  }
              }});
    }

    void add(const Bullets& block) {
        double indent = 14;
        for (const Reason& item : block.items) {
            indent = std::clamp(strong_.width(item.title) + 14, indent, 130.0);
        }
        for (const Reason& item : block.items) {
            const double height = std::max(body_.height(item.text, width_ - indent, most_lines),
                                           strong_.height(item.title, indent - grid, 3));
            Piece& piece = push(
                {height, 5, [=, &item, body = body_, strong = strong_](Canvas& canvas, const QRectF& box) {
                     strong.draw(canvas.painter(), QRectF(box.topLeft(), QSizeF(indent - grid, height)),
                                 item.title.empty() ? "•" : item.title, Qt::AlignLeft, 3);
                     body.draw(canvas.painter(), box.adjusted(indent, 0, 0, 0), item.text, Qt::AlignLeft, most_lines);
                 }});
            const auto left = &block.items.back() - &item;
            piece.keep_with_next = left == 1 || (left > 0 && &item == &block.items.front());
        }
    }

    void add(const ChartSpec& block) {
        const double height = preferred_height(theme_, block, width_);
        const bool flexible =
            std::holds_alternative<PlotChart>(block.body) || std::holds_alternative<RadarChart>(block.body);
        push({.height = height,
              .space_before = block.title.empty() ? grid : 22.0,
              .draw = [&block](Canvas& canvas, const QRectF& box) { paint_chart(canvas, box, block); },
              .give = flexible ? 70.0 : 0.0});
    }

    /// Draws the label's box and then each column's, from left to right.
    template <class DrawLabel, class DrawColumn>
    static auto across(const std::shared_ptr<TablePainter>& table, std::size_t columns, const DrawLabel& label,
                       const DrawColumn& column) {
        return [=](Canvas& canvas, const QRectF& box) {
            QRectF cell(box.topLeft(), QSizeF(table->label_width(), box.height()));
            label(canvas.painter(), cell);
            for (std::size_t index = 0; index < columns; ++index) {
                cell = QRectF(cell.topRight(), QSizeF(table->column_width(index), box.height()));
                column(canvas.painter(), cell, index);
            }
        };
    }

    void add(const TableSpec& block) {
        const auto table = std::make_shared<TablePainter>(block, theme_, width_);
        const auto header = std::make_shared<const Piece>(
            push({table->header_height(), grid,
                  across(
                      table, block.columns.size(),
                      [table](QPainter& painter, const QRectF& box) { table->draw_corner(painter, box); },
                      [table](QPainter& painter, const QRectF& box, std::size_t column) {
                          table->draw_header(painter, box, column);
                      }),
                  true}));
        for (const Row& row : block.rows) {
            const auto draw_label = [table, &row, whole = width_](QPainter& painter, const QRectF& box) {
                table->draw_label(painter, row.is_heading() ? QRectF(box.topLeft(), QSizeF(whole, box.height())) : box,
                                  row);
            };
            const auto draw_cell = [table, &row, &document = document_](QPainter& painter, const QRectF& box,
                                                                        std::size_t column) {
                const std::size_t number = document.source_number(row.cells[column].source);
                table->draw_cell(painter, box, row, column, number == 0 ? "" : fmt::format("[{}]", number));
            };
            const auto left = &block.rows.back() - &row;
            const bool short_table = block.rows.size() <= 14;
            push({.height = table->row_height(row),
                  .draw = across(table, row.cells.size(), draw_label, draw_cell),
                  .keep_with_next = left == 0 ? !block.note.empty() : row.is_heading() || left == 1 || short_table,
                  .header = header});
        }
        if (!block.note.empty()) {
            add_text(minor_, block.note, 6);
        }
    }

    void add(const SourceList& /*block*/) {
        constexpr double indent = 24;
        const Lettering entry{minor_.font, theme_.text};
        for (const Source& source : document_.sources) {
            const std::string number = fmt::format("[{}]", document_.source_number(source.id));
            const std::string text = fmt::format("{}: {}. {}{}.", source.publisher, source.title,
                                                 source.as_of.empty() ? "Undated" : source.as_of,
                                                 source.licence.empty() ? "" : "; " + source.licence);
            const double height = entry.height(text, width_ - indent) + minor_.height(source.url, width_ - indent);
            push({height, 5, [=, &source, minor = minor_](Canvas& canvas, const QRectF& box) {
                      entry.draw(canvas.painter(), box, number);
                      const QRectF rest = box.adjusted(indent, 0, 0, 0);
                      minor.draw(canvas.painter(), rest.translated(0, entry.draw(canvas.painter(), rest, text)),
                                 source.url);
                  }});
        }
    }

    const Document& document_;
    const Theme& theme_;
    double width_;
    Lettering body_;
    Lettering strong_;
    Lettering minor_;
    std::vector<Piece> pieces_;
};

} // namespace

std::vector<Piece> pieces_of(const Document& document, const Theme& theme, double width) {
    return Cutter(document, theme, width).cut();
}

} // namespace ridgepoint::ui
