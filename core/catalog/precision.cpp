#include "core/catalog/precision.h"

namespace ridgepoint {

std::vector<Field> fields_of(RateBasis basis) {
    switch (basis) {
    case RateBasis::bits16:
        return {Field::peak_bf16, Field::peak_fp16};
    case RateBasis::bits8:
        return {Field::peak_fp8, Field::peak_int8};
    case RateBasis::bits4:
        return {Field::peak_fp4, Field::peak_int4};
    case RateBasis::fp32:
        return {Field::peak_fp32};
    case RateBasis::fp64:
        break;
    }
    return {Field::peak_fp64};
}

std::optional<Field> fastest_format(const Chip& chip, RateBasis basis) {
    std::optional<Field> fastest;
    for (const Field field : fields_of(basis)) {
        if (chip.number(field) > (fastest ? chip.number(*fastest) : std::nullopt)) {
            fastest = field;
        }
    }
    return fastest;
}

std::string_view rate_unit(RateBasis basis) {
    return basis == RateBasis::bits8 || basis == RateBasis::bits4 ? "TOPS" : "TFLOPS";
}

} // namespace ridgepoint
