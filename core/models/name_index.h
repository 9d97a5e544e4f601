// Finds a model in a list by its id or name in any spelling, and suggests the nearest for one that is not there.
#pragma once

#include "core/base/text.h"

#include <functional>
#include <map>
#include <optional>

namespace ridgepoint {

class NameIndex {
public:
    template <class Entry>
    explicit NameIndex(const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            add(entry.id, entry.label);
        }
    }

    std::optional<std::size_t> place_of(std::string_view name) const;
    /// The ids that are most like the name, among the places that suit: first those that contain it.
    Strings nearest(std::string_view name, const std::function<bool(std::size_t)>& suits = {}) const;

private:
    void add(const std::string& id, const std::string& label);

    Strings ids_;
    Strings squashed_ids_;
    std::map<std::string, std::size_t> places_;
};

} // namespace ridgepoint
