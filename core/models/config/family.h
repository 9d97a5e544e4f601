// What each family of architectures leaves unsaid in its config. data/model-families.toml explains each member.
#pragma once

#include "core/io/reader.h"
#include "core/models/config/module_names.h"
#include "core/models/layer_kinds.h"

#include <map>

namespace ridgepoint {

enum class RecurrenceType { delta_net, kda, mamba1, mamba2, convolution };
constexpr auto names_of(RecurrenceType /*tag*/) {
    using enum RecurrenceType;
    return std::to_array<Named<RecurrenceType>>(
        {{delta_net, "delta_net"}, {kda, "kda"}, {mamba1, "mamba1"}, {mamba2, "mamba2"}, {convolution, "convolution"}});
}

struct ConfigFamily {
    Strings types;
    bool tied = false;
    bool tied_outside = false;
    bool head_norms = false;
    bool gated_output = false;
    bool two_matrices = false;
    bool biases = false;
    Count global_every = 0;
    std::optional<RecurrenceType> recurrence;
    std::map<std::string, Count, std::less<>> usual;
    std::string told_by;
    Strings keys;
    ModuleNames modules;
    ModuleNames other_spellings;
};

struct ConfigKeys {
    Strings read;
    Strings harmless;
    std::map<std::string, Strings, std::less<>> only;
    Strings of_listed;
    Strings shaping;
    Strings per_layer;
};

struct ConfigFamilies {
    std::vector<ConfigFamily> listed;
    ConfigFamily unlisted;
    ConfigKeys keys;
};

/// Inside `guarded`.
ConfigFamilies read_config_families(const DataFile& file);

} // namespace ridgepoint
