// How far a typed name is from each of many known ones, for suggestions.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ridgepoint {

class Spelling {
public:
    /// Only the first 64 bytes count.
    explicit Spelling(std::string_view typed);

    /// The fewest insertions, deletions and substitutions of a byte that turn one into the other.
    std::size_t edit_distance(std::string_view name) const;

private:
    std::size_t length_;
    std::array<std::uint64_t, 256> places_{}; ///< For each byte, a bit for each place that holds it.
};

/// As many as are worth suggesting, lowest first.
template <class Rank>
std::vector<Rank> best_few(const std::vector<Rank>& ranks) {
    std::vector<Rank> best(std::min<std::size_t>(ranks.size(), 4));
    std::partial_sort_copy(ranks.begin(), ranks.end(), best.begin(), best.end());
    return best;
}

} // namespace ridgepoint
