// The formats in which weights and caches are stored.
#pragma once

#include "core/base/named.h"
#include "core/base/quantity.h"

#include <array>

namespace ridgepoint {

enum class NumberFormat { bf16, fp16, fp8, int8, fp4, int4 };
constexpr auto names_of(NumberFormat /*tag*/) {
    using enum NumberFormat;
    return std::to_array<Named<NumberFormat>>({{bf16, "bf16", "BF16"},
                                               {fp16, "fp16", "FP16"},
                                               {fp8, "fp8", "FP8"},
                                               {int8, "int8", "INT8"},
                                               {fp4, "fp4", "FP4"},
                                               {int4, "int4", "INT4"}});
}

constexpr int bits_of(NumberFormat format) {
    constexpr std::array bits{16, 16, 8, 8, 4, 4};
    return bits.at(static_cast<std::size_t>(format));
}

/// One value, without any scale that its block shares.
constexpr Bytes bytes_of(NumberFormat format) {
    return bits_of(format) / 8.0 * unit::byte;
}

/// Of what a checkpoint leaves unquantised.
inline constexpr double wide_bits = 16;
} // namespace ridgepoint
