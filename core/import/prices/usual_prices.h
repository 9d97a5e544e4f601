// The prices that the catalog makes believable, against which a feed's or a sheet's are checked.
#pragma once

#include "core/reference/reference_data.h"

namespace ridgepoint {

/// Each range runs from the lowest comparable price to the highest, widened by the largest change that is believed.
class UsualPrices {
public:
    explicit UsualPrices(const ReferenceData& reference) : reference_(&reference) {}

    /// For one chip. A chip with no rentals is compared with all the others, in proportion to its memory bandwidth.
    bool is_usual(const Chip& chip, Pricing kind, UsdPerSecond rent);
    /// For one chip, with or without its server.
    bool is_usual(const Chip& chip, Usd purchase) const;
    /// A model that no provider hosts yet is compared with all the others.
    bool is_usual(const HostedApi& api) const;

private:
    std::optional<Range> rents_of(const Chip& chip, Pricing kind) const;
    std::optional<Range> rents_scaled_from_others(const Chip& chip, Pricing kind) const;

    const ReferenceData* reference_;
    std::map<std::pair<const Chip*, Pricing>, std::optional<Range>> rents_;
};

/// Why a price that is not usual was left out.
std::string unusual_price();

} // namespace ridgepoint
