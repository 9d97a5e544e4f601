#include "core/catalog/proportions.h"

#include "core/base/numbers.h"
#include "core/base/translation.h"

#include <fmt/format.h>

namespace ridgepoint {

std::vector<Disproportion> disproportions(const Chip& chip) {
    std::vector<Disproportion> found;
    const auto check = [&](Field above, Field below, Range valid, bool excess_is_impossible) {
        const auto top = chip.number(above);
        const auto bottom = chip.number(below);
        if (top && bottom && !valid.contains(*top / *bottom)) {
            found.push_back({above,
                             say("is out of proportion to {}: {} {} against {} {}. Check the units", info_of(below).id,
                                 format_exact(*top), info_of(above).unit, format_exact(*bottom), info_of(below).unit),
                             (*top / *bottom > valid.high) == excess_is_impossible});
        }
    };
    if (!chip.sram_only()) {
        check(Field::memory_bandwidth_gbs, Field::memory_gb, {0.5, 500},
              chip.number(Field::memory_gb) > 64.0 && looks_like_sram(chip));
    }
    for (const Field rate : {Field::peak_bf16, Field::peak_fp16, Field::peak_fp8, Field::peak_int8}) {
        check(rate, Field::tdp_w, {0.01, 100}, true);
    }
    return found;
}

bool looks_like_sram(const Chip& chip) {
    const auto size = chip.number(Field::memory_gb);
    return size && chip.number(Field::memory_bandwidth_gbs) > 2000 * *size;
}

} // namespace ridgepoint
