#include "ui/export/slides/pptx_shapes.h"

#include "core/base/lookup.h"
#include "core/io/markup.h"
#include "ui/export/slides/office_package.h"
#include "ui/widgets/table_painter.h"

namespace ridgepoint::ui {
namespace {

long emu(double points) {
    return std::lround(points * 12700);
}

std::string place(const char* element, const QRectF& box) {
    return fmt::format(R"(<{0}><a:off x="{1}" y="{2}"/><a:ext cx="{3}" cy="{4}"/></{0}>)", element, emu(box.left()),
                       emu(box.top()), emu(box.width()), emu(box.height()));
}

std::string rectangle(const QRectF& box) {
    return place("a:xfrm", box) + R"(<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>)";
}

std::string style_of(const Lettering& lettering) {
    return run_style(lettering.font.pixelSize(), lettering.colour, lettering.font.weight() > QFont::Normal);
}

struct TableCell {
    std::string text;
    std::string detail;
    bool right = false;
    bool bold = false;
    QColor rule = light_theme().border;
    QColor fill = Qt::transparent;
    bool indented = false;
};

/// Words that follow a number would otherwise run into it.
TableCell in_column(TableCell cell, const TableSpec& table, std::size_t column) {
    cell.right = !table.columns[column].words;
    cell.indented = !cell.right && column > 0 && !table.columns[column - 1].words;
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

std::string paragraphs_of(const std::string& text, const std::string& style, const std::string& layout) {
    return joined(mapped(split(text, '\n'),
                         [&](const std::string& line) {
                             return line.empty()
                                        ? fmt::format("<a:p>{}<a:endParaRPr{}</a:endParaRPr></a:p>", layout, style)
                                        : fmt::format("<a:p>{}<a:r><a:rPr{}</a:rPr><a:t>{}</a:t></a:r></a:p>", layout,
                                                      style, html_escaped(line));
                         }),
                  "");
}

std::string Shapes::identity(const std::string& name, const std::string& description) {
    return fmt::format(R"(<p:cNvPr id="{}" name="{}" descr="{}"/>)", next_id_++, name, html_escaped(description));
}

void Shapes::add_shape(const std::string& name, const QRectF& box, const std::string& placeholder,
                       const std::string& paragraphs, const std::string& look) {
    const std::string text =
        paragraphs.empty()
            ? ""
            : R"(<p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"><a:normAutofit/></a:bodyPr><a:lstStyle/>)" +
                  paragraphs + "</p:txBody>";
    shapes_ +=
        fmt::format("<p:sp><p:nvSpPr>{}<p:cNvSpPr{}/><p:nvPr>{}</p:nvPr></p:nvSpPr><p:spPr>{}{}</p:spPr>{}</p:sp>",
                    identity(name), placeholder.empty() && !paragraphs.empty() ? R"( txBox="1")" : "",
                    placeholder.empty() ? "" : "<p:ph " + placeholder + "/>", rectangle(box), look, text);
}

void Shapes::add_text(const std::string& name, const SlideText& text, const std::string& placeholder) {
    if (!text.text.empty()) {
        const std::string shown = joined(text.lettering.lines(text.text, text.box.width(), text.most_lines), " ");
        add_shape(name, text.box, placeholder,
                  paragraphs_of(shown.ends_with("…") ? shown : text.text, style_of(text.lettering),
                                R"(<a:pPr marL="0" indent="0"><a:buNone/></a:pPr>)"));
    }
}

void Shapes::add_points(const SlideLayout& layout) {
    std::string paragraphs;
    for (const auto& [title, text] : layout.point_texts) {
        const std::string space = fmt::format(R"(<a:spcBef><a:spcPts val="{}"/></a:spcBef>)",
                                              paragraphs.empty() ? 0 : 65 * text.lettering.font.pixelSize());
        if (title.text == "•") {
            paragraphs +=
                paragraphs_of(text.text, style_of(text.lettering),
                              R"(<a:pPr marL="330200" indent="-330200">)" + space + R"(<a:buChar char="•"/></a:pPr>)");
            continue;
        }
        // A title beside its text hangs in the margin; one above it is followed by a line break.
        const long indent = emu(text.box.left() - title.box.left());
        const std::string style = style_of(text.lettering);
        paragraphs += fmt::format(
            R"(<a:p><a:pPr marL="{0}" indent="{1}">{2}<a:buNone/><a:tabLst><a:tab pos="{0}" algn="l"/></a:tabLst></a:pPr>)"
            R"(<a:r><a:rPr{3}</a:rPr><a:t>{4}</a:t></a:r>{5}<a:r><a:rPr{6}</a:rPr><a:t>{7}</a:t></a:r></a:p>)",
            indent, -indent, space, style_of(title.lettering), html_escaped(title.text), indent > 0 ? "" : "<a:br/>",
            style, html_escaped((indent > 0 ? "\t" : "") + text.text));
    }
    add_shape("Points", layout.points, R"(type="body" idx="1")", paragraphs);
}

void Shapes::add_frame(const std::string& name, const std::string& description, const QRectF& box,
                       const std::string& content) {
    shapes_ += fmt::format(
        R"(<p:graphicFrame><p:nvGraphicFramePr>{}<p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>{}<a:graphic>)"
        R"(<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/{}">{}</a:graphicData></a:graphic></p:graphicFrame>)",
        identity(name, description), place("p:xfrm", box), lower(name), content);
}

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
    add_frame("Table", table.corner, box,
              fmt::format(R"(<a:tbl><a:tblPr firstRow="1"/><a:tblGrid>{}</a:tblGrid>{}{}</a:tbl>)", columns,
                          row_of(painter.header_height() * scale, header), joined(rows, "")));
}

void Shapes::add_chart(const std::string& link, const std::string& description, const QRectF& box) {
    add_frame("Chart", description, box, fmt::format(R"(<c:chart r:id="{}"/>)", link));
}

void Shapes::add_picture(const std::string& link, const std::string& description, const QRectF& box) {
    shapes_ += fmt::format(
        R"(<p:pic><p:nvPicPr>{}<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>)"
        R"(<p:blipFill><a:blip r:embed="{}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>{}</p:spPr></p:pic>)",
        identity("Picture", description), link, rectangle(box));
}

std::string Shapes::xml(const std::string& attributes) const {
    return fmt::format(
        R"(<p:cSld {}><p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{}</p:spTree></p:cSld>)",
        attributes, shapes_);
}

} // namespace ridgepoint::ui
