// Catches a figure that is in range for some chip but not for this one, as when TB/s is entered for GB/s.
#pragma once

#include "core/catalog/chip.h"

namespace ridgepoint {

struct Disproportion {
    Field field;
    std::string cause; ///< Follows the field's name.
    /// False where real chips do come out so: a card with a token rate in some format, or one that has only SRAM.
    bool impossible = true;
};

std::vector<Disproportion> disproportions(const Chip& chip);
/// Whether the memory is read far too fast for its size to be anything but SRAM.
bool looks_like_sram(const Chip& chip);

} // namespace ridgepoint
