// How much of a log's prompts repeats an earlier prefix, from the ids of their blocks, in bounded memory.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace ridgepoint {

class PrefixReuse {
public:
    /// Blocks are taken to hold a power of two of tokens, but for the last.
    void add(const std::vector<std::uint64_t>& blocks, double tokens);
    /// Of the tokens, with a cache that never fills. Exact up to a million different prefixes, and then from a sample.
    double share() const;
    bool empty() const { return tokens_ == 0; }

private:
    std::unordered_map<std::uint64_t, float> prefixes_; ///< The tokens of each one's last block.
    std::uint64_t mask_ = 0;                            ///< Only prefixes with none of these bits are kept.
    double tokens_ = 0;
};

} // namespace ridgepoint
