// A table as PowerPoint's own.
#include "core/base/lookup.h"
#include "ui/export/slides/office_package.h"
#include "ui/export/slides/pptx_shapes.h"
#include "ui/widgets/table_painter.h"

#include <cmath>

namespace ridgepoint::ui {
namespace {

struct TableCell {
    std::string text;
    std::string detail;
    bool right = false;
    bool bold = false;
    QColor rule = light_theme().border;
    QColor fill = Qt::transparent;
    bool indented = false;
};

TableCell in_column(TableCell cell, const TableSpec& table, std::size_t column) {
    cell.right = !table.columns[column].words;
    cell.indented = table.words_follow_number(column);
    return cell;
}

std::string cell_xml(const TableCell& cell, double size, const std::string& span = {}) {
    const Theme& theme = light_theme();
    const std::string align = cell.right ? R"(<a:pPr algn="r"/>)" : "";
    const std::string detail =
        cell.detail.empty() ? "" : paragraphs_of(cell.detail, run_style(size * 0.8, theme.muted), align);
    return fmt::format(
        R"(<a:tc{}><a:txBody><a:bodyPr/><a:lstStyle/>{}{}</a:txBody><a:tcPr marL="{}" marR="54000" marT="18000" marB="18000" anchor="ctr">)"
        R"(<a:lnL w="0"><a:noFill/></a:lnL><a:lnR w="0"><a:noFill/></a:lnR><a:lnT w="0"><a:noFill/></a:lnT><a:lnB w="9525">{}</a:lnB>{}</a:tcPr></a:tc>)",
        span, paragraphs_of(cell.text, run_style(size, theme.text, cell.bold), align), detail,
        cell.indented ? 216000 : 54000, solid_fill(cell.rule), solid_fill(cell.fill));
}

std::string row_cells(const TableSpec& table, const Row& row, double size) {
    if (row.is_heading()) {
        return cell_xml({.text = row.label, .bold = true, .fill = light_theme().wash}, size,
                        fmt::format(R"( gridSpan="{}")", table.columns.size() + 1)) +
               joined(Strings(table.columns.size(), cell_xml({}, size, R"( hMerge="1")")), "");
    }
    std::string cells = cell_xml({row.label, row.unit, false, row.strong}, size);
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const Cell& cell = row.cells[index];
        cells += cell_xml(
            in_column(
                {.text = (cell.best ? "★ " : "") + cell.text, .detail = cell.detail, .bold = cell.best || row.strong},
                table, index),
            size);
    }
    return cells;
}

} // namespace

void Shapes::add_table(const TableSpec& table, const QRectF& box) {
    const Theme& theme = print_theme();
    const double scale = table_magnification(theme, table, box.size());
    const TablePainter painter(table, theme, box.width() / scale);
    // A little smaller than on our own slides, because the reader's font may be wider.
    const double size = std::floor(theme.font(Type::small).pixelSize() * scale * 0.96);
    const double air =
        std::clamp((box.height() - painter.height() * scale) / static_cast<double>(table.rows.size()), 0.0, 24.0);
    const auto column_of = [&](double width) { return fmt::format(R"(<a:gridCol w="{}"/>)", emu(width * scale)); };
    std::string columns = column_of(painter.label_width());
    std::string header = cell_xml({table.corner, "", false, true, theme.text}, size);
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        columns += column_of(painter.column_width(index));
        header += cell_xml(in_column({.text = column.title,
                                      .detail = column.subtitle,
                                      .bold = true,
                                      .rule = column.ink ? theme.colour(*column.ink) : theme.text},
                                     table, index),
                           size);
    }
    const auto row_of = [](double height, const std::string& cells) {
        return fmt::format(R"(<a:tr h="{}">{}</a:tr>)", emu(height), cells);
    };
    const Strings rows = mapped(table.rows, [&](const Row& row) {
        return row_of(painter.row_height(row) * scale + air, row_cells(table, row, size));
    });
    add_frame("Table", "table", table.corner, box,
              fmt::format(R"(<a:tbl><a:tblPr firstRow="1"/><a:tblGrid>{}</a:tblGrid>{}{}</a:tbl>)", columns,
                          row_of(painter.header_height() * scale, header), joined(rows, "")));
}

} // namespace ridgepoint::ui
