#include "ui/export/xlsx.h"

#include "core/base/lookup.h"
#include "core/import/sheet.h"
#include "core/report/dossier.h"
#include "core/report/table_text.h"
#include "ui/export/spreadsheet.h"

namespace ridgepoint::ui {
namespace {

using Style = Spreadsheet::Style;

void add_summary(Spreadsheet& book, const Document& document) {
    book.add_sheet(phrase("Summary"), {26, 110});
    book.put(0, 0, document.title, Style::title);
    book.put(1, 0, document.byline() + "  ·  " + document.subtitle, Style::note);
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
        } else if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
            add({{"", paragraph->text}});
        } else {
            heading = std::get_if<Heading>(&block);
        }
    }
}

void add_ledger(Spreadsheet& book, const Ledger& ledger) {
    constexpr std::size_t first = 6;
    const std::size_t total = first + ledger.items.size();
    book.add_sheet(phrase("Cost model"), {38, 20}, first);
    book.put(0, 0, phrase("What each way of paying costs"), Style::title);
    book.put(1, 0,
             phrase("Change a blue line item, and the totals follow. The period only divides them: the items are for "
                    "all of it."),
             Style::note);
    book.put(2, 0, phrase("Period (years)"));
    book.put(2, 1, ledger.years);
    book.put(first - 2, 0, phrase("Fleet"), Style::header);
    book.put(first - 1, 0, say("Over the period ({})", ledger.currency), Style::header);
    for (std::size_t item = 0; item < ledger.items.size(); ++item) {
        book.put(first + item, 0, ledger.items[item]);
    }
    book.put(total, 0, say("Total ({})", ledger.currency), Style::total);
    book.put(total + 1, 0, say("A year ({})", ledger.currency));
    if (ledger.million_tokens > 0) {
        book.put(3, 0, phrase("Output over the period (million tokens)"));
        book.put(3, 1, ledger.million_tokens);
        book.put(total + 2, 0, say("Per million tokens out ({})", ledger.currency));
    }
    for (std::size_t column = 1; column <= ledger.columns.size(); ++column) {
        const Ledger::Column& plan = ledger.columns[column - 1];
        const std::string letters = column_letters(column);
        book.put(first - 2, column, plan.fleet, Style::number_header);
        book.put(first - 1, column, plan.terms, Style::number_header);
        for (std::size_t item = 0; item < plan.amounts.size(); ++item) {
            book.put(first + item, column, plan.amounts[item], Style::input);
        }
        book.put_formula(total, column, fmt::format("=SUM({0}{1}:{0}{2})", letters, first + 1, total), plan.total,
                         Style::total);
        book.put_formula(total + 1, column, fmt::format("={}{}/$B$3", letters, total + 1), plan.total / ledger.years,
                         Style::money);
        if (ledger.million_tokens > 0) {
            book.put_formula(total + 2, column, fmt::format("={}{}/$B$4", letters, total + 1),
                             plan.total / ledger.million_tokens, Style::money);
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
    if (!document.ledger.columns.empty()) {
        add_ledger(book, document.ledger);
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
