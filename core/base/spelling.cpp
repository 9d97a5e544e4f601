#include "core/base/spelling.h"

namespace ridgepoint {

Spelling::Spelling(std::string_view typed) : length_(std::min<std::size_t>(typed.size(), 64)) {
    for (std::size_t place = 0; place < length_; ++place) {
        places_[static_cast<unsigned char>(typed[place])] |= std::uint64_t{1} << place;
    }
}

std::size_t Spelling::edit_distance(std::string_view name) const {
    if (length_ == 0) {
        return name.size();
    }
    // Myers's bit-parallel method. Neighbours in the table of distances differ by at most one, so a column is two
    // words: where it rises and where it falls.
    std::uint64_t rises = ~std::uint64_t{0};
    std::uint64_t falls = 0;
    std::size_t distance = length_;
    for (const char letter : name) {
        const std::uint64_t equal = places_[static_cast<unsigned char>(letter)];
        const std::uint64_t as_diagonal = (((equal & rises) + rises) ^ rises) | equal | falls;
        const std::uint64_t grew = falls | ~(as_diagonal | rises);
        const std::uint64_t shrank = rises & as_diagonal;
        distance += (grew >> (length_ - 1)) & 1U;
        distance -= (shrank >> (length_ - 1)) & 1U;
        const std::uint64_t grew_above = (grew << 1U) | 1U;
        rises = (shrank << 1U) | ~(as_diagonal | grew_above);
        falls = grew_above & as_diagonal;
    }
    return distance;
}

} // namespace ridgepoint
