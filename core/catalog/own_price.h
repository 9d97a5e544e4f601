// A price that the user gives for a chip, as studies and the library store it.
#pragma once

#include "core/base/named.h"
#include "core/catalog/field.h"

#include <optional>

namespace ridgepoint {

enum class PriceKind { on_demand, spot, reserved_1y, reserved_3y, capacity_block, purchase };

constexpr auto names_of(PriceKind /*tag*/) {
    return std::to_array<Named<PriceKind>>({{PriceKind::on_demand, "on_demand", Phrase("On demand")},
                                            {PriceKind::spot, "spot", Phrase("Spot")},
                                            {PriceKind::reserved_1y, "reserved_1y", Phrase("Reserved, 1 year")},
                                            {PriceKind::reserved_3y, "reserved_3y", Phrase("Reserved, 3 years")},
                                            {PriceKind::capacity_block, "capacity_block", Phrase("Prepaid block")},
                                            {PriceKind::purchase, "purchase", Phrase("Purchase")}});
}

enum class Cooling { air, liquid };

constexpr auto names_of(Cooling /*tag*/) {
    return std::to_array<Named<Cooling>>(
        {{Cooling::air, "air", Phrase("Air")}, {Cooling::liquid, "liquid", Phrase("Liquid")}});
}

/// In dollars for one chip, or for an hour of one.
inline Range price_range(PriceKind kind) {
    return kind == PriceKind::purchase ? info_of(Field::list_price_usd).plausible : Range{0.001, 1000};
}

inline constexpr Range offer_sizes{1, 10'000};
inline constexpr Range system_kilowatts{0.0001, 10'000};

struct OwnPrice {
    std::string provider;
    PriceKind kind = PriceKind::on_demand;
    double usd = 0; ///< For one chip: an hour of it, or the chip itself for a purchase.
    int chips = 1;  ///< How many come together. Unless the price stands `beside`, 1 means any number.
    bool with_server = false;
    std::string description;
    std::string region;
    std::string as_of;
    /// It is one more system or offer, and does not replace the market's prices of its kind.
    bool beside = false;
    std::string area;
    std::optional<double> power_kw; ///< Of the whole system.
    std::optional<Cooling> cooling;

    bool operator==(const OwnPrice&) const = default;
};

} // namespace ridgepoint
