#include "ui/export/xlsx.h"

#include "core/base/lookup.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/figure_details.h"
#include "ui/export/xlsx_ledger.h"

namespace ridgepoint::ui {
namespace {

using Style = Spreadsheet::Style;

void add_summary(Spreadsheet& book, const Document& document) {
    book.add_sheet(phrase("Summary"), {26, 110});
    book.put(0, 0, document.title, Style::title);
    book.put(1, 0, document.byline() + "  ·  " + document.basis(), Style::note);
    std::size_t row = 3;
    const Heading* heading = nullptr;
    const auto add = [&](const std::vector<Reason>& items) {
        if (heading) {
            book.put(row, 0, std::exchange(heading, nullptr)->text, Style::group);
            book.put(row++, 1, "", Style::group);
        }
        for (const Reason& item : items) {
            book.put(row, 0, item.title, Style::wrapped);
            book.put(row++, 1, item.text, Style::wrapped);
        }
    };
    for (const Block& block : document.blocks) {
        if (const auto* callout = std::get_if<Callout>(&block)) {
            add({{callout->kicker, callout->headline + ". " + callout->text}});
        } else if (const auto* bullets = std::get_if<Bullets>(&block)) {
            add(bullets->items);
        } else if (const auto* tiles = std::get_if<Tiles>(&block)) {
            add(tiles->items);
        } else if (const auto* figures = std::get_if<KeyFigures>(&block)) {
            add(as_points(*figures));
        } else if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
            add({{"", paragraph->text}});
        } else {
            heading = std::get_if<Heading>(&block);
        }
    }
}

void add_row(Spreadsheet& book, std::size_t place, const TableSpec& table, const Row& row) {
    Strings sources;
    book.put(place, 0, row.full_label(), row.is_heading() ? Style::group : Style::wrapped);
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const Cell& cell = row.cells[index];
        // A year is a name, and takes no thousands separator.
        if (cell.value && cell.ref.id != "release_year") {
            book.put(place, index + 1, *cell.value);
        } else {
            book.put(place, index + 1, cell.text, table.columns[index].words ? Style::wrapped : Style::number);
        }
        add_once(sources, cell.source);
    }
    std::erase(sources, "");
    book.put(place, table.columns.size() + 1, marks_of(table, row), Style::wrapped);
    book.put(place, table.columns.size() + 2, joined(sources, ", "), Style::wrapped);
}

void add_table(Spreadsheet& book, const TableSpec& table) {
    std::vector<double> widths{38};
    append(widths, mapped(table.columns, [](const Column& column) { return column.words ? 22 * column.width : 16; }));
    widths.push_back(44);
    book.add_sheet(table.title, widths, 3);
    book.put(0, 0, table.title, Style::title);
    book.put(1, 0, table.note, Style::note);
    Strings header = header_of(table);
    append(header, {phrase("Notes"), phrase("Sources")});
    for (std::size_t index = 0; index < header.size(); ++index) {
        const bool numbers = index > 0 && index <= table.columns.size() && !table.columns[index - 1].words;
        book.put(2, index, header[index], numbers ? Style::number_header : Style::header);
    }
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        add_row(book, index + 3, table, table.rows[index]);
    }
}

void add_sources(Spreadsheet& book, const std::vector<Source>& sources) {
    book.add_sheet(phrase("Sources"), {30, 26, 60, 14, 24, 70}, 1);
    std::size_t row = 0;
    const auto add = [&](const Strings& cells, Style style) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            book.put(row, column, cells[column], style);
        }
        ++row;
    };
    add({phrase("Id"), phrase("Publisher"), phrase("Title"), phrase("Date"), phrase("Licence"), phrase("Link")},
        Style::header);
    for (const Source& source : sources) {
        add({source.id, source.publisher, source.title, source.as_of, source.licence, source.url}, Style::wrapped);
        if (is_web_link(source.url)) {
            book.put_link(row - 1, 5, source.url);
        }
    }
}

} // namespace

std::string report_xlsx(const Document& document) {
    Spreadsheet book(document.title, document.author);
    add_summary(book, document);
    if (!document.cost_sheet.choices.empty()) {
        add_ledger(book, document.cost_sheet);
    }
    for (const Block& block : document.blocks) {
        if (const auto* table = std::get_if<TableSpec>(&block)) {
            add_table(book, *table);
        }
    }
    add_sources(book, document.sources);
    return book.finish();
}

} // namespace ridgepoint::ui
