// Asks about a quote whose price may not mean what it was read as.
#pragma once

#include "core/import/prices/usual_prices.h"
#include "core/import/row_reader.h"

namespace ridgepoint {

/// Rejects a row with a quantity or a discount that may or may not be in the price under `column`.
void check_settled(const RowReader& row, const char* column);

/// Sets each row against the catalog and the rows before it, and so serves one reading of one sheet.
class QuoteChecker {
public:
    explicit QuoteChecker(const ReferenceData& reference) : usual_(reference) {}

    void operator()(const RowReader& row, const Chip& chip, const std::vector<Offer>& offers);

private:
    struct Seen {
        std::size_t row = 0;
        double usd = 0;
        std::vector<RowReader::Cell> unread;
    };

    void check_usual(const RowReader& row, const Chip& chip, const Offer& offer);
    void check_distinct(const RowReader& row, const Chip& chip, const Offer& offer);

    UsualPrices usual_;
    std::map<std::string, Seen> seen_; ///< By all that was read of an offer, but its price.
    bool follows_discount_ = false;
};

} // namespace ridgepoint
