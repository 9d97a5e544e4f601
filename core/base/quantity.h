// Quantities that carry their dimension in their type, so that bytes cannot be added to seconds.
#pragma once

#include <compare>

namespace ridgepoint {

/// Exponents of the base units.
struct Dimension {
    int ops = 0;
    int bytes = 0;
    int seconds = 0;
    int joules = 0;
    int usd = 0;

    constexpr Dimension combined(Dimension other, int power) const {
        return {ops + power * other.ops, bytes + power * other.bytes, seconds + power * other.seconds,
                joules + power * other.joules, usd + power * other.usd};
    }
    constexpr bool operator==(const Dimension&) const = default;
};

/// An amount in base units. Make one by multiplying a unit (`80 * gigabyte`); read it by dividing by one.
template <Dimension D>
struct Quantity {
    double base = 0;

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator*=(double factor) { return *this = *this * factor; }

    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.base + b.base}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.base - b.base}; }
    friend constexpr Quantity operator*(Quantity a, double factor) { return {a.base * factor}; }
    friend constexpr Quantity operator*(double factor, Quantity a) { return {a.base * factor}; }
    friend constexpr Quantity operator/(Quantity a, double divisor) { return {a.base / divisor}; }
};

/// A quantity of dimension D, or a plain number where the units cancel.
template <Dimension D>
constexpr auto quantity_of(double base) {
    if constexpr (D == Dimension{}) {
        return base;
    } else {
        return Quantity<D>{base};
    }
}

template <Dimension A, Dimension B>
constexpr auto operator*(Quantity<A> a, Quantity<B> b) {
    return quantity_of<A.combined(B, 1)>(a.base * b.base);
}

template <Dimension A, Dimension B>
constexpr auto operator/(Quantity<A> a, Quantity<B> b) {
    return quantity_of<A.combined(B, -1)>(a.base / b.base);
}

template <Dimension D>
constexpr auto operator/(double count, Quantity<D> per) {
    return quantity_of<Dimension{}.combined(D, -1)>(count / per.base);
}

using Ops = Quantity<Dimension{.ops = 1}>;
using Bytes = Quantity<Dimension{.bytes = 1}>;
using Seconds = Quantity<Dimension{.seconds = 1}>;
using Joules = Quantity<Dimension{.joules = 1}>;
using Usd = Quantity<Dimension{.usd = 1}>;
using PerSecond = decltype(1.0 / Seconds{1});
using OpsPerSecond = decltype(Ops{} / Seconds{1});
using BytesPerSecond = decltype(Bytes{} / Seconds{1});
using Watts = decltype(Joules{} / Seconds{1});
using UsdPerSecond = decltype(Usd{} / Seconds{1});

namespace unit {
inline constexpr Ops op{1};
inline constexpr Bytes byte{1};
inline constexpr Bytes gigabyte{1e9};
inline constexpr Bytes gibibyte{1024.0 * 1024 * 1024};
inline constexpr Seconds second{1};
inline constexpr Seconds millisecond{1e-3};
inline constexpr Seconds microsecond{1e-6};
inline constexpr Seconds hour{3600};
inline constexpr Seconds day = 24 * hour;
inline constexpr Seconds year = 365 * day;
inline constexpr Seconds month = year / 12;
inline constexpr Joules joule{1};
inline constexpr Watts watt{1};
inline constexpr Watts kilowatt{1e3};
inline constexpr Joules kilowatt_hour = kilowatt * hour;
inline constexpr Usd usd{1};
inline constexpr PerSecond per_second{1};
inline constexpr UsdPerSecond usd_per_hour = usd / hour;
inline constexpr OpsPerSecond teraops_per_second{1e12};
inline constexpr BytesPerSecond gigabyte_per_second{1e9};
inline constexpr BytesPerSecond gigabit_per_second = gigabyte_per_second / 8;
} // namespace unit

} // namespace ridgepoint
