#include "core/report/spec/table_text.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/io/delimited.h"
#include "core/io/markup.h"

namespace ridgepoint {
namespace {

std::string bare(const Cell& cell) {
    if (cell.value) {
        return fmt::format("{:.6g}", *cell.value).find('e') == std::string::npos ? fmt::format("{:.6g}", *cell.value)
                                                                                 : fmt::format("{:.15g}", *cell.value);
    }
    return cell.text == unknown_mark ? "" : cell.text;
}

} // namespace

std::string marks_of(const TableSpec& table, const Row& row) {
    Strings marks;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const Cell& cell = row.cells[index];
        Strings own;
        if (cell.estimate) {
            own.emplace_back(phrase("estimate"));
        }
        if (cell.incomparable) {
            own.emplace_back(phrase("not comparable per chip"));
        }
        if (cell.value && cell.text.find("–") != std::string::npos) {
            own.push_back(say("low end of {}", replaced(cell.text, "⚠ ", "")));
        }
        if (!cell.detail.empty() && !cell.detail.ends_with("×")) {
            own.push_back(cell.detail);
        }
        if (!own.empty()) {
            marks.push_back(table.columns[index].title + ": " + joined(own, ", "));
        }
    }
    return joined(marks, "; ");
}

std::string decorated(const Cell& cell) {
    return (cell.best ? "★ " : "") + replaced(cell.text, "\n", "; ") +
           (cell.detail.empty() ? "" : " (" + cell.detail + ")");
}

Strings header_of(const TableSpec& table) {
    Strings header{table.corner};
    for (const Column& column : table.columns) {
        header.push_back(column.ink || column.subtitle.empty() ? column.title
                                                               : column.title + " (" + column.subtitle + ")");
    }
    return header;
}

std::string to_plain_text(const TableSpec& table) {
    std::vector<Strings> lines{header_of(table)};
    for (const Row& row : table.rows) {
        append(lines.emplace_back(Strings{row.full_label()}), mapped(row.cells, decorated));
    }
    std::vector<std::size_t> widths(table.columns.size() + 1);
    for (const Strings& line : lines) {
        for (std::size_t index = 0; index < line.size(); ++index) {
            widths[index] = std::max(widths[index], character_count(line[index]));
        }
    }
    std::string text;
    for (const Strings& line : lines) {
        std::string out = line.size() < widths.size() ? "\n" : "";
        for (std::size_t index = 0; index < line.size(); ++index) {
            const std::string padding(widths[index] - character_count(line[index]), ' ');
            out += index == 0 || table.columns[index - 1].words ? line[index] + padding : padding + line[index];
            out += "  ";
        }
        text += out.substr(0, out.find_last_not_of(' ') + 1) + "\n";
    }
    return table.note.empty() ? text : text + "\n" + table.note + "\n";
}

std::string to_delimited(const TableSpec& table, char separator) {
    Strings header = header_of(table);
    header.emplace_back(phrase("Notes"));
    std::string text = delimited_line(header, separator);
    for (const Row& row : table.rows) {
        if (!row.is_heading()) {
            Strings cells{row.full_label()};
            append(cells, mapped(row.cells, bare));
            cells.push_back(marks_of(table, row));
            text += delimited_line(cells, separator);
        }
    }
    return text;
}

std::string to_html(const TableSpec& table) {
    std::string html = R"(<meta charset="utf-8"><table border="1" cellspacing="0" cellpadding="4"><tr>)";
    for (const std::string& title : header_of(table)) {
        html += "<th>" + html_escaped(title) + "</th>";
    }
    html += "</tr>";
    for (const Row& row : table.rows) {
        const std::string label = html_escaped(row.full_label());
        html += row.is_heading()
                    ? fmt::format(R"(<tr><th align="left" colspan="{}">{}</th>)", table.columns.size() + 1, label)
                    : "<tr><td>" + label + "</td>";
        for (std::size_t index = 0; index < row.cells.size(); ++index) {
            const Cell& cell = row.cells[index];
            const std::string text = cell.best ? "<b>" + html_escaped(cell.text) + "</b>" : html_escaped(cell.text);
            const std::string detail =
                cell.detail.empty() ? "" : "<br><small>" + html_escaped(cell.detail) + "</small>";
            html +=
                fmt::format(R"(<td align="{}">{}{}</td>)", table.columns[index].words ? "left" : "right", text, detail);
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace ridgepoint
