// The precisions at which peak rates are compared. Formats of one width count as alike.
#pragma once

#include "core/catalog/chip.h"

namespace ridgepoint {

enum class RateBasis { bits16, bits8, bits4, fp32, fp64 };
constexpr auto names_of(RateBasis /*tag*/) {
    return std::to_array<Named<RateBasis>>({{RateBasis::bits16, "16-bit", "16-bit"},
                                            {RateBasis::bits8, "8-bit", "8-bit"},
                                            {RateBasis::bits4, "4-bit", "4-bit"},
                                            {RateBasis::fp32, "fp32", "FP32"},
                                            {RateBasis::fp64, "fp64", "FP64"}});
}

/// The formats of that width.
std::vector<Field> fields_of(RateBasis basis);
/// The chip's fastest listed format of that width. A rate is never derived from another width's.
std::optional<Field> fastest_format(const Chip& chip, RateBasis basis);
/// "TFLOPS", or "TOPS" where integer formats count too.
std::string_view rate_unit(RateBasis basis);

} // namespace ridgepoint
