// A sheet read into chips, quotes or measurements: first a plan that the user can change, then the reading.
#pragma once

#include "core/import/cells/amount.h"
#include "core/import/columns.h"
#include "core/import/qualifiers.h"
#include "core/reference/user_data.h"

namespace ridgepoint {

inline constexpr Range currency_rates{1e-6, 1e3};

struct ImportPlan {
    std::size_t sheet = 0;
    SheetKind kind = SheetKind::chips;
    std::size_t header = 0; ///< An index into the sheet's rows.
    std::vector<ColumnReading> columns;
    std::optional<Decimal> decimal; ///< Nothing to work it out from the numbers.
    bool units_row = false;
    Qualifiers qualifiers;
    std::map<std::string, double> usd_rates; ///< Dollars for one of each other currency, by its code.
    bool skip_bad_rows = false;
    /// For quotes whose rows give none.
    std::string provider = phrase("Your quote");
    std::string date;

    std::size_t first_row() const { return header + (units_row ? 2 : 1); }
};

/// The likeliest sheet, kind and header row. Whatever is given is kept.
ImportPlan plan_import(const std::vector<Sheet>& sheets, std::optional<SheetKind> kind = {},
                       std::optional<std::size_t> sheet = {});

struct Imported {
    /// What the user can say, short of changing the file, to mend the errors.
    enum class Remedy { none, decimal_mark, rate, as_prices };

    /// Chips hold all that their rows say, even where the catalog says the same.
    UserData data;
    std::size_t rows = 0;
    /// Each names its row, column and cause. With any, `data` is empty.
    Strings errors;
    Strings warnings;
    /// What was left out: columns, other sheets and title rows.
    Strings unused;
    Decimal decimal = Decimal::point;
    Remedy remedy = Remedy::none;
    std::vector<double> paces; ///< Of the runs from a benchmark: each one's speed over its estimate.
    Strings currencies;        ///< Other than dollars, whether or not they have rates.
};

/// Quotes and measurements may name any chip of `reference`.
Imported run_import(const ReferenceData& reference, const std::vector<Sheet>& sheets, const ImportPlan& plan);

/// Without the facts that only repeat the catalog's.
UserData changes_only(const Catalog& shipped, UserData data);

/// CSV with the usual headers and one made-up row.
std::string import_template(SheetKind kind);

} // namespace ridgepoint
