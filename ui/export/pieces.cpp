// How each block of a Document looks on paper.
#include "core/base/lookup.h"
#include "core/report/views/figure_details.h"
#include "ui/charts/chart_painter.h"
#include "ui/export/logo.h"
#include "ui/export/typesetter.h"
#include "ui/widgets/table_painter.h"

namespace ridgepoint::ui {
namespace {

/// Text that is set as one piece may not outgrow a page.
constexpr int most_lines = 40;

double stretch_of(const ChartSpec& chart) {
    const auto* bars = std::get_if<BarChart>(&chart.body);
    if (std::holds_alternative<Diagram>(chart.body)) {
        return 60;
    }
    return bars ? 9 * static_cast<double>(bars->bars.size()) : 0;
}

double give_of(const ChartSpec& chart) {
    const auto* bars = std::get_if<BarChart>(&chart.body);
    return bars ? 7 * static_cast<double>(bars->bars.size()) : 0;
}

class Cutter {
public:
    Cutter(const Document& document, const Theme& theme, double width,
           const std::map<std::string, std::size_t>& page_numbers)
        : document_(document), page_numbers_(page_numbers), theme_(theme), width_(width),
          body_{theme.font(Type::body), theme.text}, strong_{theme.font(Type::body, true), theme.text},
          minor_{theme.font(Type::tiny), theme.muted} {}

    std::vector<Piece> cut() {
        add_title();
        for (std::size_t block = 0; block < document_.blocks.size(); ++block) {
            const std::size_t first = pieces_.size();
            std::visit([this](const auto& each) { add(each); }, document_.blocks[block]);
            if (first < pieces_.size()) {
                pieces_[first].starts_block = block;
            }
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

    void add_title() {
        const QImage logo = logo_image(*document_.logo);
        const QRectF corner =
            logo.isNull() ? QRectF(width_ + 16, 0, 0, 0) : logo_place(logo, {width_ - 150, 0, 150, 48});
        const Lettering title{theme_.font(Type::title), theme_.text};
        const Lettering byline{theme_.font(Type::small, true), theme_.accent};
        const double room = corner.left() - 16;
        const double title_height = title.height(document_.title, room, 3) + 2;
        push({std::max(title_height + byline.line_height(), corner.height()), 0,
              [=, &document = document_](Canvas& canvas, const QRectF& box) {
                  title.draw(canvas.painter(), QRectF(box.topLeft(), QSizeF(room, title_height)), document.title,
                             Qt::AlignLeft, 3);
                  byline.draw(canvas.painter(), QRectF(box.left(), box.top() + title_height, room, 0),
                              document.byline(), Qt::AlignLeft, 1);
                  canvas.painter().setRenderHint(QPainter::SmoothPixmapTransform);
                  canvas.painter().drawImage(corner.translated(box.topLeft()), logo);
              }})
            .anchor = {"title", document_.title, true};
        add_text({theme_.font(Type::small), theme_.muted}, document_.basis(), 4, 3);
    }

    /// A line at a time, so that a long one runs over pages, but never leaves one line alone.
    void add(const Paragraph& block) {
        const double indent = block.annotation ? 12 : 0;
        const Strings lines = body_.lines(block.text, width_ - indent);
        for (std::size_t index = 0; index < lines.size(); ++index) {
            push({body_.line_height(), index == 0 ? grid : 0.0,
                  [indent, body = body_, line = lines[index]](Canvas& canvas, const QRectF& box) {
                      canvas.painter().fillRect(QRectF(box.topLeft(), QSizeF(indent / 6, box.height())),
                                                canvas.theme().outline);
                      body.draw_line(canvas.painter(), box.adjusted(indent, 0, 2, 0), line);
                  },
                  index == 0 || index + 2 == lines.size() || lines.size() < 4});
        }
    }

    std::string anchor_of(const Heading& heading) const {
        const auto is_it = [&](const Block& block) { return std::get_if<Heading>(&block) == &heading; };
        return fmt::format("heading{}", std::ranges::find_if(document_.blocks, is_it) - document_.blocks.begin());
    }

    void add(const Contents& /*block*/) {
        std::vector<const Heading*> headings =
            mapped(document_.blocks, [](const Block& block) { return std::get_if<Heading>(&block); });
        std::erase_if(headings, [](const Heading* heading) { return !heading || !heading->major; });
        if (headings.empty()) {
            return;
        }
        add_text(strong_, phrase("Contents"), 18).keep_with_next = true;
        // In two columns, read downwards.
        const std::size_t rows = (headings.size() + 1) / 2;
        for (std::size_t row = 0; row < rows; ++row) {
            std::vector<Link> links;
            Strings titles;
            for (std::size_t index = row; index < headings.size(); index += rows) {
                links.push_back(
                    {{index == row ? 0 : width_ / 2 + 14, 0, width_ / 2 - 14, 20}, anchor_of(*headings[index])});
                titles.push_back(headings[index]->text);
            }
            const auto draw = [links, titles, &pages = page_numbers_](Canvas& canvas, const QRectF& box) {
                for (std::size_t index = 0; index < links.size(); ++index) {
                    const QRectF line = links[index].area.translated(box.topLeft());
                    canvas.text(Type::small).draw_line(canvas.painter(), line.adjusted(0, 0, -24, 0), titles[index]);
                    canvas.muted(Type::small)
                        .draw_line(canvas.painter(), line, std::to_string(pages.at(links[index].anchor)),
                                   Qt::AlignRight);
                    canvas.line(line.bottomLeft(), line.bottomRight(), QPen(canvas.theme().border, 0.6));
                }
            };
            push({.height = 20, .draw = draw, .keep_with_next = row + 1 < rows, .links = links});
        }
    }

    void add(const Heading& block) {
        Piece& piece = block.major ? add_text({theme_.font(Type::heading), theme_.text}, block.text, 28, 3)
                                   : add_text(strong_, block.text, 18, 3);
        piece.keep_with_next = true;
        piece.anchor = {anchor_of(block), block.text, block.major};
        if (!block.major) {
            return;
        }
        push({1.2, 4, [](Canvas& canvas, const QRectF& box) { canvas.painter().fillRect(box, canvas.theme().accent); },
              true});
    }

    void add(const Callout& block) {
        if (block.kicker.empty()) {
            Lettering lead = strong_;
            lead.font.setPixelSize(14);
            add_text(lead, block.headline, 10).keep_with_next = true;
            add(Paragraph{block.text});
            pieces_.back().keep_with_next = block.text.empty();
            return;
        }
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

    void add(const KeyFigures& block) {
        const double each = width_ / static_cast<double>(block.size());
        Lettering large{theme_.font(Type::title), theme_.accent};
        large.font.setPixelSize(26);
        const Lettering detail{theme_.font(Type::small), theme_.muted};
        double tallest = 0;
        for (const KeyFigure& figure : block) {
            tallest = std::max(tallest, strong_.height(figure.caption, each - 2 * grid, 2) +
                                            detail.height(figure.detail, each - 2 * grid, 5));
        }
        push({large.line_height() + tallest, 14, [=, &block, strong = strong_](Canvas& canvas, const QRectF& box) {
                  QRectF column(box.topLeft(), QSizeF(each - 2 * grid, box.height()));
                  for (const KeyFigure& figure : block) {
                      QRectF rest =
                          column.translated(0, large.draw(canvas.painter(), column, figure.value, Qt::AlignLeft, 1));
                      rest.translate(0, strong.draw(canvas.painter(), rest, figure.caption, Qt::AlignLeft, 2));
                      detail.draw(canvas.painter(), rest, figure.detail, Qt::AlignLeft, 5);
                      column.translate(each, 0);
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
        const std::string number = document_.number_of(block);
        const Lettering kicker{theme_.font(Type::small, true), theme_.accent};
        const double above = number.empty() ? 0 : kicker.line_height();
        const double below = number.empty() || block.meaning.empty() ? 0 : body_.height(block.meaning, width_) + 5;
        const bool flexible =
            std::holds_alternative<PlotChart>(block.body) || std::holds_alternative<RadarChart>(block.body);
        const auto figure = std::make_shared<std::string>(number);
        const auto draw = [=, &block, body = body_](Canvas& canvas, const QRectF& box) {
            kicker.draw(canvas.painter(), box, *figure);
            paint_chart(canvas, box.adjusted(0, above, 0, -below), block);
            body.draw(canvas.painter(), box.adjusted(0, box.height() - below + 5, 0, 0),
                      below > 0 ? block.meaning : "");
        };
        push({.height = above + preferred_height(theme_, block, width_) + below,
              .space_before = block.title.empty() ? grid : 20.0,
              .draw = draw,
              .give = flexible ? 105.0 : give_of(block),
              .stretch = flexible ? 130 : stretch_of(block),
              .floats = !pieces_.back().keep_with_next,
              .figure = number.empty() ? nullptr : figure});
    }

    void add(const TableSpec& block) {
        const auto table = std::make_shared<TablePainter>(block, theme_, width_);
        const auto draw_header = [table](Canvas& canvas, const QRectF& box) {
            table->draw_header_row(canvas.painter(), box);
        };
        const std::string number = document_.number_of(block);
        const bool explained = !number.empty() && !block.meaning.empty();
        if (!number.empty()) {
            add_text({theme_.font(Type::small, true), theme_.accent}, number, 18).keep_with_next = true;
            add_text(strong_, block.title, 0, 3).keep_with_next = true;
        }
        const auto header = std::make_shared<const Piece>(
            push({table->header_height(), number.empty() ? grid : 0.0, draw_header, true}));
        const auto cite = [&document = document_](const Cell& cell) {
            const std::size_t cited = document.source_number(cell.source);
            return cited == 0 ? "" : fmt::format("[{}]", cited);
        };
        for (const Row& row : block.rows) {
            const auto left = &block.rows.back() - &row;
            const bool stays = row.is_heading() || left <= 2 || &row - block.rows.data() < 3 || block.rows.size() <= 6;
            Piece& piece = push(
                {.height = table->row_height(row),
                 .draw = [table, &row, cite](Canvas& canvas,
                                             const QRectF& box) { table->draw_row(canvas.painter(), box, row, cite); },
                 .keep_with_next = left == 0 ? !block.note.empty() || explained : stays,
                 .header = header});
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                if (!cite(row.cells[column]).empty()) {
                    piece.links.push_back(
                        {table->cell_box({0, 0, width_, piece.height}, column), "source:" + row.cells[column].source});
                }
            }
        }
        if (!block.note.empty()) {
            add_text(minor_, block.note, 6).keep_with_next = explained;
        }
        if (explained) {
            add_text(body_, block.meaning, 5);
        }
    }

    void add(const SourceList& /*block*/) {
        constexpr double indent = 24;
        const Lettering entry{minor_.font, theme_.text};
        for (const Source& source : document_.sources) {
            const std::string number = fmt::format("[{}]", document_.source_number(source.id));
            const std::string text = full_citation(source);
            const std::string url = shortened(source.url, 400);
            const double height = entry.height(text, width_ - indent) + minor_.height(url, width_ - indent);
            Piece& piece = push({height, 5, [=, minor = minor_](Canvas& canvas, const QRectF& box) {
                                     entry.draw(canvas.painter(), box, number);
                                     const QRectF rest = box.adjusted(indent, 0, 0, 0);
                                     minor.draw(canvas.painter(),
                                                rest.translated(0, entry.draw(canvas.painter(), rest, text)), url);
                                 }});
            piece.anchor = {"source:" + source.id};
            if (is_web_link(source.url)) {
                piece.links.push_back({{indent, 0, width_ - indent, height}, "", source.url});
            }
        }
    }

    const Document& document_;
    const std::map<std::string, std::size_t>& page_numbers_;
    const Theme& theme_;
    double width_;
    Lettering body_;
    Lettering strong_;
    Lettering minor_;
    std::vector<Piece> pieces_;
};

} // namespace

std::vector<Piece> pieces_of(const Document& document, const Theme& theme, double width,
                             const std::map<std::string, std::size_t>& page_numbers) {
    return Cutter(document, theme, width, page_numbers).cut();
}

} // namespace ridgepoint::ui
