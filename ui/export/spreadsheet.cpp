#include "ui/export/spreadsheet.h"

#include "core/base/lookup.h"
#include "core/io/files.h"
#include "core/io/markup.h"
#include "ui/theme/theme.h"

#include <QRegularExpression>

#include <xlsxwriter.h>

#include <cmath>
#include <map>

namespace ridgepoint::ui {
namespace {

using Style = Spreadsheet::Style;

void dress(lxw_format* format, Style style) {
    const Theme& theme = light_theme();
    const auto colour = [](const QColor& of) { return static_cast<lxw_color_t>(of.rgb() & 0xFFFFFFU); };
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    const bool header = style == Style::header || style == Style::number_header;
    if (header || style == Style::title || style == Style::group || style == Style::total) {
        format_set_bold(format);
    }
    if (header || style == Style::wrapped) {
        format_set_text_wrap(format);
    }
    if (header || style == Style::group) {
        format_set_bg_color(format, colour(header ? theme.accent_soft : theme.wash));
    }
    if (style == Style::number_header || style == Style::number) {
        format_set_align(format, LXW_ALIGN_RIGHT);
    }
    if (style == Style::note || style == Style::link || style == Style::input) {
        format_set_font_color(format, colour(style == Style::note ? theme.muted : theme.accent));
    }
    if (style == Style::wrapped || style == Style::header || style == Style::group) {
        format_set_align(format, LXW_ALIGN_LEFT);
        format_set_indent(format, 1);
    }
    if (style == Style::title) {
        format_set_font_size(format, 14);
    }
    if (style == Style::total) {
        format_set_top(format, LXW_BORDER_THIN);
    }
}

const char* number_format(double value, Style style) {
    const double size = std::abs(value);
    if (size >= 100 || (value == std::floor(value) && style != Style::money)) {
        return "#,##0";
    }
    if (size < 0.1 && size > 0) {
        return "0.0000##";
    }
    if (size < 1 && size > 0 && style != Style::money) {
        return "0.000";
    }
    return size >= 10 && style != Style::money ? "0.0" : "0.00";
}

} // namespace

struct Spreadsheet::Book {
    std::string path;
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> workbook;
    lxw_worksheet* sheet = nullptr;
    Strings names;
    std::vector<double> widths;
    std::map<std::size_t, double> lines; ///< By row.
    std::map<std::pair<Style, std::string>, lxw_format*> formats;

    lxw_format* format(Style style, const char* numbers = "") {
        lxw_format*& found = formats[{style, numbers}];
        if (!found) {
            found = workbook_add_format(workbook.get());
            dress(found, style);
            if (*numbers != '\0') {
                format_set_num_format(found, numbers);
            }
        }
        return found;
    }
};

Spreadsheet::Spreadsheet(const std::string& title, const std::string& author) {
    if (!folder_.isValid()) {
        reject("Cannot make a workbook, for want of a temporary folder: {}", folder_.errorString().toStdString());
    }
    const std::string path = folder_.filePath("book.xlsx").toStdString();
    std::string folder = folder_.path().toStdString();
    lxw_workbook_options options{};
    options.tmpdir = folder.data();
    book_ = std::make_unique<Book>(Book{path, {workbook_new_opt(path.c_str(), &options), lxw_workbook_free}});
    std::array texts{printable(shortened(title, 200)), printable(shortened(author, 200))};
    lxw_doc_properties properties{};
    properties.title = texts[0].data();
    properties.author = texts[1].data();
    workbook_set_properties(book_->workbook.get(), &properties);
}

Spreadsheet::~Spreadsheet() = default;

void Spreadsheet::add_sheet(const std::string& name, const std::vector<double>& widths, std::size_t frozen_rows) {
    // Excel counts a name's 31 characters in UTF-16, and some of its punctuation is reserved.
    QString stem = QString::fromStdString(printable(name))
                       .remove(QRegularExpression(R"([\[\]:*?/\\'\n\t]|[^\x{0}-\x{FFFF}])"))
                       .simplified();
    stem = stem.size() > 31 ? stem.left(std::max<qsizetype>(stem.lastIndexOf(' ', 31), 12)) : stem;
    std::string unique = stem.isEmpty() ? "Table" : stem.toStdString();
    for (int copy = 2; contains(book_->names, lower(unique)); ++copy) {
        unique = fmt::format("{} {}", stem.left(27).toStdString(), copy);
    }
    book_->names.push_back(lower(unique));
    lxw_worksheet* sheet = book_->sheet = workbook_add_worksheet(book_->workbook.get(), unique.c_str());
    if (!sheet) {
        reject("Cannot add the sheet {}", in_quotes(unique));
    }
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const auto column = static_cast<lxw_col_t>(index);
        worksheet_set_column(sheet, column, column + 1U == widths.size() ? 40 : column, widths[column], nullptr);
    }
    book_->widths = widths;
    book_->lines.clear();
    if (frozen_rows > 0) {
        worksheet_freeze_panes(sheet, static_cast<lxw_row_t>(frozen_rows), 1);
    }
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
}

void Spreadsheet::put(std::size_t row, std::size_t column, const std::string& text, Style style) {
    if (style == Style::wrapped || style == Style::header || style == Style::number_header) {
        // Not every program makes a row taller by itself. A column's width is in digits, which are wider than most
        // letters.
        const double width = book_->widths.at(std::min(column, book_->widths.size() - 1)) - 2;
        double& lines = book_->lines[row];
        lines = std::clamp(std::ceil(static_cast<double>(character_count(text)) / width) +
                               static_cast<double>(std::ranges::count(text, '\n')),
                           std::max(lines, 1.0), 27.0);
        worksheet_set_row(book_->sheet, static_cast<lxw_row_t>(row), 15 * lines + 1, nullptr);
    }
    worksheet_write_string(book_->sheet, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(column),
                           printable(text).c_str(), book_->format(style));
}

void Spreadsheet::put(std::size_t row, std::size_t column, double number, Style style) {
    worksheet_write_number(book_->sheet, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(column), number,
                           book_->format(style, number_format(number, style)));
}

void Spreadsheet::put_formula(std::size_t row, std::size_t column, const std::string& formula, double result,
                              Style style) {
    worksheet_write_formula_num(book_->sheet, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(column),
                                formula.c_str(), book_->format(style, number_format(result, Style::money)), result);
}

void Spreadsheet::put_link(std::size_t row, std::size_t column, const std::string& url) {
    if (url.size() > 2000 ||
        worksheet_write_url(book_->sheet, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(column),
                            printable(url).c_str(), book_->format(Style::link)) != LXW_NO_ERROR) {
        put(row, column, url);
    }
}

std::string Spreadsheet::finish() {
    // The library prints numbers by LC_NUMERIC, which the program sets to "C" once, as it starts.
    const lxw_error error = workbook_close(book_->workbook.release());

    if (error != LXW_NO_ERROR) {
        reject("Cannot make the workbook: {}", lxw_strerror(error));
    }
    return required(read_file(book_->path));
}

} // namespace ridgepoint::ui
