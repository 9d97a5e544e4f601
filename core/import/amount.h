// A number as it is typed into a cell: "3.35 TB/s", "$25,000", "~700 W", "1.979,5".
#pragma once

#include "core/base/result.h"

#include <optional>

namespace ridgepoint {

enum class Decimal { point, comma };

struct Amount {
    std::string digits; ///< With their separators and exponent.
    std::string unit;
    std::string remark; ///< "HBM3", in "80 GB HBM3".
    double scale = 1;   ///< From a trailing k or M.
    bool approximate = false;

    /// The decimal mark that this number proves its writer uses, if it proves any.
    std::optional<Decimal> proves() const;
    /// "1,979" and "1.979" are the only forms that can be read two ways.
    bool ambiguous() const;
    /// `convention` settles only an ambiguous number.
    Result<double> value(Decimal convention) const;
};

/// An error follows the cell's text in a message.
Result<Amount> split_amount(std::string_view cell);

} // namespace ridgepoint
