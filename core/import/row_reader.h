// One row of a sheet under a plan, and the readers of each kind of row.
#pragma once

#include "core/import/import.h"

namespace ridgepoint {

/// Its reads reject a bad cell by row, column and cause: use them inside `guarded`.
class RowReader {
public:
    RowReader(const Sheet& sheet, const ImportPlan& plan, const SheetRow& row, Decimal decimal, Imported& result)
        : sheet_(sheet), plan_(plan), row_(row), decimal_(decimal), result_(result) {}

    std::size_t number() const { return row_.number; }
    /// Empty where the column is absent or the cell says that it is unknown.
    std::string text(std::string_view meaning) const;
    /// Its own, or else the one given for the whole sheet.
    std::string provider() const { return text("provider").empty() ? plan_.provider : text("provider"); }
    /// Empty where the column is absent.
    std::string header(std::string_view meaning) const;
    /// The column must be there.
    const ColumnReading& column(std::string_view meaning) const { return plan_.columns.at(column_of(meaning)); }
    struct Cell {
        std::string header;
        std::string text;

        bool operator==(const Cell&) const = default;
    };
    /// Those that hold something, for a meaning that several columns may have.
    std::vector<Cell> cells(std::string_view meaning) const;
    /// Its notes and its description.
    Strings remarks() const;
    /// The cells that are not read, under their headers, and the heading over the row.
    std::vector<Cell> unread() const;
    /// Whether the figure is for each chip, and not for all that the row counts.
    bool is_per_chip(std::string_view meaning) const;
    /// The length of the period for which the price is given, where anything says.
    std::optional<double> hours_priced(std::string_view meaning) const;
    /// What titles, headings and notes say of that figure.
    Strings said_of(std::string_view meaning) const;
    /// In the meaning's own unit, or in `unit` if that is given.
    std::optional<Fact> amount(std::string_view meaning, Range valid, bool whole = false,
                               std::string_view unit = {}) const;
    /// One of the ids, by id, label or synonym. Empty if the cell matches none.
    std::string choice(std::string_view meaning, const std::vector<std::pair<std::string, std::string>>& choices) const;

    /// "Row 4, column C (Memory): " and the cause.
    std::string at(std::string_view meaning, std::string_view cause) const;
    [[noreturn]] void refuse(std::string_view meaning, std::string_view cause) const;
    void warn(std::string_view meaning, std::string_view cause) const {
        result_.warnings.push_back(at(meaning, cause));
    }
    const ImportPlan& plan() const { return plan_; }

private:
    std::size_t column_of(std::string_view meaning) const;
    std::string text_at(std::size_t column, std::string_view meaning) const;
    /// Without the words that only repeat what its column says, as "BF16" does in "990 TFLOPS (BF16)".
    std::string bare_unit(std::string_view meaning, const std::string& unit) const;
    /// Whether the figure is what its column means, by all that the sheet says of it. It rejects one that is not and
    /// cannot simply be left unknown.
    bool stands_as_written(std::string_view meaning, std::string_view unit, const Marked& cell) const;
    /// Dollars for one of the currency in which the price is written. It rejects a currency that has no rate.
    double usd_rate(std::string_view meaning, const std::string& unit) const;
    double factor_for(std::string_view meaning, const Amount& parts, double written, std::string_view own) const;

    const Sheet& sheet_;
    const ImportPlan& plan_;
    const SheetRow& row_;
    Decimal decimal_;
    Imported& result_;
};

/// Adds a row to what is being imported.
using RowTaker = std::function<void(const RowReader&, UserData&)>;
/// Each remembers the rows that it has seen, and so serves one reading of one sheet.
RowTaker chip_taker(const Catalog& catalog);
RowTaker quote_taker(const ReferenceData& reference);
RowTaker run_taker(const ReferenceData& reference, SheetKind kind);

} // namespace ridgepoint
