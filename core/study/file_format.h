// What the program's own JSON files share: a name, a version, and limits.
#pragma once

#include "core/io/reader.h"

namespace ridgepoint {

struct FileFormat {
    std::string_view id;
    std::string_view noun;
    int version = 1;

    /// Inside `guarded`. Rejects another kind of file, or a newer version.
    Reader read(std::string_view text, const std::string& name) const;
    /// An object that has only `format` and `version`.
    Node start() const;
};

/// Refuses to write JSON that is past the limits on reading, and so could not be opened again.
Result<> write_if_readable(const std::string& path, const std::string& json);

template <class Map>
Node object_of(const Map& map) {
    Node node = Node::object();
    for (const auto& [key, value] : map) {
        node.add(key, value);
    }
    return node;
}

} // namespace ridgepoint
