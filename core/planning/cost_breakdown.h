// What one option costs over the study's years, item by item, and the energy that it takes.
#pragma once

#include "core/base/named.h"
#include "core/base/quantity.h"
#include "core/base/range.h"

#include <array>

namespace ridgepoint {

enum class CostItem {
    chips,
    servers,
    network,
    capital,
    electricity,
    cooling,
    space,
    maintenance,
    operations,
    rent,
    api,
    migration,
    resale
};
constexpr auto names_of(CostItem /*tag*/) {
    using enum CostItem;
    return std::to_array<Named<CostItem>>({{chips, "chips", Phrase("Chips")},
                                           {servers, "servers", Phrase("Servers")},
                                           {network, "network", Phrase("Network")},
                                           {capital, "capital", Phrase("Cost of capital")},
                                           {electricity, "electricity", Phrase("Electricity")},
                                           {cooling, "cooling", Phrase("Cooling")},
                                           {space, "colocation", Phrase("Colocation")},
                                           {maintenance, "maintenance", Phrase("Maintenance")},
                                           {operations, "operations", Phrase("Operations")},
                                           {rent, "rent", Phrase("Rent")},
                                           {api, "api", Phrase("API fees")},
                                           {migration, "migration", Phrase("Migration")},
                                           {resale, "resale", Phrase("Resale")}});
}

struct CostBreakdown {
    std::array<Usd, names_of(CostItem{}).size()> items{}; ///< Resale is negative.
    Usd prepaid;       ///< The part of the rent that is paid before any work is done.
    Usd deferred;      ///< The part of the purchase that is made after the first year.
    Seconds paid_over; ///< The time over which the running costs fall.

    Usd& operator[](CostItem item) { return items.at(static_cast<std::size_t>(item)); }
    Usd operator[](CostItem item) const { return items.at(static_cast<std::size_t>(item)); }

    /// Over the same time, as is the next.
    CostBreakdown times(double factor) const;
    void add(const CostBreakdown& other);

    Usd total() const;
    Usd purchase() const;
    Usd upfront() const;
    /// All but what is paid up front and the resale at the end.
    UsdPerSecond running() const;
    /// What has been paid after `time`, before any resale.
    Usd paid_by(Seconds time) const;
    /// The cash of each year, which adds up to the total. The last has the resale.
    std::vector<Usd> by_year(double years) const;
};

struct Energy {
    Watts chips;    ///< Rated.
    Watts servers;  ///< Rated.
    Watts facility; ///< Rated, with cooling.
    double racks = 0;
    Joules yearly; ///< At the facility's meter.
    double yearly_tonnes = 0;
};

/// Within half a percent, which three figures hardly show.
inline bool about_equal(Usd a, Usd b) {
    return Range{0.995 * (a / unit::usd), 1.005 * (a / unit::usd)}.contains(b / unit::usd);
}

} // namespace ridgepoint
