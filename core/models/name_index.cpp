#include "core/models/name_index.h"

#include "core/base/lookup.h"
#include "core/base/spelling.h"

#include <tuple>

namespace ridgepoint {

void NameIndex::add(const std::string& id, const std::string& label) {
    places_.emplace(squashed(id), ids_.size());
    places_.emplace(squashed(label), ids_.size());
    squashed_ids_.push_back(squashed(id));
    ids_.push_back(id);
}

std::optional<std::size_t> NameIndex::place_of(std::string_view name) const {
    const auto found = places_.find(squashed(name));
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

Strings NameIndex::nearest(std::string_view name, const std::function<bool(std::size_t)>& suits) const {
    const std::string wanted = squashed(name.substr(name.rfind('/') + 1));
    const Spelling spelling(wanted);
    std::vector<std::tuple<bool, std::size_t, std::size_t>> ranks;
    ranks.reserve(ids_.size());
    for (std::size_t place = 0; place < ids_.size(); ++place) {
        if (const std::string& id = squashed_ids_[place]; !suits || suits(place)) {
            ranks.emplace_back(id.find(wanted) == std::string::npos, spelling.edit_distance(id), place);
        }
    }
    return mapped(best_few(ranks), [this](const auto& rank) { return ids_[std::get<2>(rank)]; });
}

} // namespace ridgepoint
