// How many chips a quote's price covers.
#pragma once

#include "core/import/chip_finder.h"

namespace ridgepoint {

struct QuotedChips {
    const Chip* chip = nullptr; ///< Null for a form that the catalog lacks.
    std::optional<int> count;   ///< Nothing where the row does not say.
};

class QuoteSizer {
public:
    explicit QuoteSizer(const ReferenceData& reference);

    /// From a column of counts, the chip's name, the catalog's instance or system of that name, or a count in that
    /// name.
    QuotedChips operator()(const RowReader& row);

private:
    struct Listed {
        std::string provider; ///< Empty where any seller means the same by the name.
        std::string chip;
        int chips = 1;
    };

    const Listed* listed_as(const RowReader& row);

    ChipFinder find_;
    std::unordered_multimap<std::string, Listed> listed_; ///< By squashed name.
};

} // namespace ridgepoint
