#include "core/report/document/document_text.h"

#include "core/base/lookup.h"
#include "core/io/delimited.h"
#include "core/report/spec/chart_table.h"
#include "core/report/spec/table_text.h"
#include "core/report/views/figure_details.h"

namespace ridgepoint {
namespace {

/// Text that Markdown shows as it is, on one line.
std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : text) {
        result += std::string_view("\\`*_[]<>|&~$").find(c) == std::string_view::npos ? "" : "\\";
        result += c == '\n' || c == '\r' ? ' ' : c;
    }
    return result;
}

/// At the start of a line, more characters mean something.
std::string escaped_line(std::string_view text) {
    std::string line = escaped(trimmed(text));
    const std::size_t first = line.find_first_not_of("0123456789");
    if (first != std::string::npos &&
        std::string_view(first == 0 ? "#+-=" : ".)").find(line[first]) != std::string_view::npos) {
        line.insert(first, "\\");
    }
    return line;
}

class Markdown {
public:
    explicit Markdown(const Document& document) : document_(document) {}

    std::string operator()(const Heading& block) const {
        return (block.major ? "## " : "### ") + escaped_line(block.text);
    }
    std::string operator()(const Paragraph& block) const {
        const std::string mark = block.annotation ? "> " : "";
        return mark + joined(mapped(split(block.text, '\n'), escaped_line), "\n" + mark + "\n" + mark);
    }
    std::string operator()(const Callout& block) const {
        return fmt::format("> **{}**{}", escaped(block.headline),
                           block.text.empty() ? "" : "\n>\n> " + escaped_line(block.text));
    }
    std::string operator()(const Bullets& block) const {
        return joined(mapped(block.items,
                             [](const Reason& item) {
                                 return "- " + (item.title.empty() ? "" : "**" + escaped(item.title) + ":** ") +
                                        escaped_line(item.text);
                             }),
                      "\n");
    }
    std::string operator()(const Tiles& block) const { return (*this)(Bullets{block.items}); }
    std::string operator()(const KeyFigures& block) const { return (*this)(Bullets{as_points(block)}); }
    std::string operator()(const ChartSpec& block) const {
        return captioned(document_.number_of(block), block.title, rows_of(table_of(block)), block.meaning);
    }
    std::string operator()(const TableSpec& block) const {
        const std::string number = document_.number_of(block);
        return captioned(number, number.empty() ? "" : block.title, rows_of(block), block.meaning);
    }
    std::string operator()(const Contents& /*block*/) const { return {}; }

    std::string operator()(const SourceList& /*block*/) const {
        return joined(mapped(document_.sources,
                             [this](const Source& source) {
                                 const bool plain = is_web_link(source.url) &&
                                                    source.url.find_first_of("<> \n\r") == std::string::npos;
                                 return fmt::format("{}. {} {}", document_.source_number(source.id),
                                                    escaped_line(full_citation(source)),
                                                    plain ? "<" + source.url + ">" : escaped(source.url));
                             }),
                      "\n");
    }

private:
    static std::string captioned(const std::string& number, const std::string& title, const std::string& rows,
                                 const std::string& meaning) {
        const std::string caption = number.empty() ? title : number + ". " + title;
        return (caption.empty() ? "" : "**" + escaped(caption) + "**\n\n") + rows +
               (meaning.empty() ? "" : "\n\n" + escaped_line(meaning));
    }

    std::string rows_of(const TableSpec& table) const {
        Strings lines{"| " + joined(mapped(header_of(table), escaped), " | ") + " |",
                      "|---|" +
                          joined(mapped(table.columns,
                                        [](const Column& column) { return std::string(column.words ? "---" : "--:"); }),
                                 "|") +
                          "|"};
        for (const Row& row : table.rows) {
            Strings cells = mapped(row.cells, [this](const Cell& cell) {
                const std::size_t number = document_.source_number(cell.source);
                return escaped(decorated(cell) + (number == 0 ? "" : fmt::format(" [{}]", number)));
            });
            cells.resize(table.columns.size());
            const std::string label = escaped(row.full_label());
            lines.push_back(
                fmt::format("| {} | {} |", row.is_heading() ? "**" + label + "**" : label, joined(cells, " | ")));
        }
        return joined(lines, "\n") + (table.note.empty() ? "" : "\n\n" + escaped_line(table.note));
    }

    const Document& document_;
};

} // namespace

std::string to_markdown(const Document& document) {
    Strings parts{"# " + escaped_line(document.title), escaped_line(document.byline()), escaped_line(document.basis())};
    append(parts, mapped(document.blocks, [&](const Block& block) { return std::visit(Markdown(document), block); }));
    std::erase(parts, "");
    return joined(parts, "\n\n") + "\n";
}

std::string to_csv(const Document& document) {
    std::string text = delimited_line({"table", "row", "column", "value", "shown", "detail", "source"});
    for (const Block& block : document.blocks) {
        const auto* table = std::get_if<TableSpec>(&block);
        if (!table) {
            continue;
        }
        const Strings header = header_of(*table);
        for (const Row& row : table->rows) {
            for (std::size_t index = 0; index < row.cells.size(); ++index) {
                const Cell& cell = row.cells[index];
                text += delimited_line({table->title, row.full_label(), header[index + 1],
                                        cell.value ? fmt::format("{:.15g}", *cell.value) : "", cell.text, cell.detail,
                                        cell.source});
            }
        }
    }
    return document.exchange_rate.empty() ? text
                                          : text + delimited_line({phrase("Currency"), phrase("Exchange rate"), "", "",
                                                                   document.exchange_rate, "", ""});
}

} // namespace ridgepoint
