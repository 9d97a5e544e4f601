// What each family of architectures leaves unsaid in its config.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ridgepoint {

struct ConfigFamily {
    /// Which of a config's keys need a reading of their own.
    enum class Kind { plain, classic, falcon, llama4, delta_net, mamba };

    std::vector<std::string> model_types;
    Kind kind = Kind::plain;
    bool tied_by_default = false;
    bool head_norms = false; ///< A norm on each head's query and key.
    /// Every so many layers is global and the others have a window. At 1, a window applies to all; at 0, to none.
    int global_every = 0;
    /// Values that the family's configs omit when they are the usual ones.
    std::map<std::string, std::int64_t, std::less<>> omitted;
};

const std::vector<ConfigFamily>& config_families();

} // namespace ridgepoint
