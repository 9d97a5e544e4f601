#include "core/import/traces/prefix_reuse.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <string_view>

namespace ridgepoint {

void PrefixReuse::add(const std::vector<std::uint64_t>& blocks, double tokens) {
    constexpr std::size_t most_prefixes = 1'000'000;
    if (blocks.empty()) {
        return;
    }
    tokens_ += tokens;
    const auto size = static_cast<double>(
        std::bit_ceil(static_cast<std::uint64_t>(std::ceil(tokens / static_cast<double>(blocks.size())))));
    std::uint64_t prefix = 0;
    for (const std::uint64_t block : blocks) {
        const std::array both{prefix, block};
        const auto bytes = std::bit_cast<std::array<char, sizeof both>>(both);
        prefix = std::hash<std::string_view>{}({bytes.data(), bytes.size()});
        if ((prefix & mask_) == 0) {
            prefixes_.try_emplace(prefix, std::clamp(tokens, 0.0, size));
        }
        tokens -= size;
    }
    if (prefixes_.size() > most_prefixes) {
        mask_ = mask_ * 2 + 1;
        std::erase_if(prefixes_, [this](const auto& entry) { return (entry.first & mask_) != 0; });
    }
}

double PrefixReuse::share() const {
    double computed = 0;
    for (const auto& [prefix, tokens] : prefixes_) {
        computed += tokens;
    }
    return std::max(1 - computed * static_cast<double>(mask_ + 1) / tokens_, 0.0);
}

} // namespace ridgepoint
