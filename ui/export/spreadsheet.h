// A workbook being written with libxlsxwriter. Use it inside `guarded`.
#pragma once

#include "core/base/text.h"

#include <QTemporaryDir>

#include <memory>

namespace ridgepoint::ui {

class Spreadsheet {
public:
    enum class Style { text, wrapped, title, header, number_header, group, note, number, money, input, total, link };

    Spreadsheet(const std::string& title, const std::string& author);
    Spreadsheet(const Spreadsheet&) = delete;
    Spreadsheet& operator=(const Spreadsheet&) = delete;
    ~Spreadsheet();

    /// What follows goes on this sheet. The name is made valid and unique. The last width holds for the rest.
    void add_sheet(const std::string& name, const std::vector<double>& widths, std::size_t frozen_rows = 0);
    /// Always stored as text, so that nothing a user typed can run as a formula.
    void put(std::size_t row, std::size_t column, const std::string& text, Style style = Style::text);
    /// Shown to three significant figures, unless the style says otherwise.
    void put(std::size_t row, std::size_t column, double number, Style style = Style::number);
    void put_formula(std::size_t row, std::size_t column, const std::string& formula, double result, Style style);
    void put_link(std::size_t row, std::size_t column, const std::string& url);

    std::string finish();

private:
    struct Book;
    QTemporaryDir folder_;
    std::unique_ptr<Book> book_;
};

} // namespace ridgepoint::ui
