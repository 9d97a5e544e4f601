// Which of a model's weights a name in a quantisation config stands for.
#pragma once

#include "core/models/layer_kinds.h"

#include <optional>
#include <set>
#include <string_view>

namespace ridgepoint {

enum class Role { embedding, head, attention, recurrence, feed_forward, shared_expert, routed_experts };

/// A layer's matrices are taken as two equal halves: those that lead in, and the one that leads out.
enum class Half { in, out };

struct Modules {
    std::set<Role> roles;
    std::optional<Count> layer; ///< Nothing for all.
    std::optional<Half> half;   ///< Nothing for both.

    bool include(Role role, Count in_layer, Half which) const {
        return layer.value_or(in_layer) == in_layer && half.value_or(which) == which && roles.contains(role);
    }
};

/// Reads a module's name, a wildcard or a regular expression by its words, since families spell their modules apart.
/// Small matrices, and towers other than the text model, have no role.
Modules modules_named(std::string_view pattern);

} // namespace ridgepoint
