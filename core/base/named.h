// Enumerations with a stable id for files and a label for people. Each supplies a `names_of` overload.
#pragma once

#include "core/base/translation.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

template <class Enum>
struct Named {
    Enum value;
    std::string_view id;
    Phrase label;
};

template <class Enum>
constexpr Named<Enum> entry_of(Enum value) {
    for (const auto& entry : names_of(value)) {
        if (entry.value == value) {
            return entry;
        }
    }
    return {value, {}, {}};
}

template <class Enum>
std::string id_of(Enum value) {
    return std::string(entry_of(value).id);
}

template <class Enum>
std::string label_of(Enum value) {
    return std::string(entry_of(value).label);
}

template <class Enum>
constexpr std::optional<Enum> from_id(std::string_view id) {
    for (const auto& entry : names_of(Enum{})) {
        if (entry.id == id) {
            return entry.value;
        }
    }
    return std::nullopt;
}

template <class Enum>
std::vector<std::string> all_ids() {
    std::vector<std::string> ids;
    for (const auto& entry : names_of(Enum{})) {
        ids.emplace_back(entry.id);
    }
    return ids;
}

} // namespace ridgepoint
