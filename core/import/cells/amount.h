// A number as it is typed into a cell: "3.35 TB/s", "$25,000", "~700 W", "1.979,5".
#pragma once

#include "core/base/result.h"
#include "core/io/decimal_mark.h"

namespace ridgepoint {

struct Amount {
    std::string digits; ///< With their separators and exponent.
    std::string unit;
    std::string remark; ///< "HBM3", in "80 GB HBM3".
    double scale = 1;   ///< From a trailing k or M.
    bool approximate = false;

    /// `convention` settles only a number that reads two ways.
    Result<double> value(Decimal convention) const;
};

/// An error follows the cell's text in a message.
Result<Amount> split_amount(std::string_view cell);

} // namespace ridgepoint
