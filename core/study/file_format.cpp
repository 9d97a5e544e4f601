#include "core/study/file_format.h"

#include "core/base/translation.h"
#include "core/io/files.h"

namespace ridgepoint {

Reader FileFormat::read(std::string_view text, const std::string& name) const {
    Reader root(required(parse_json(text, name)), name);
    if (root.kind() != Node::Kind::object || root["format"].kind() != Node::Kind::text || root["format"].text() != id) {
        root.refuse(fmt::format(R"(is not a Ridgepoint {}: it lacks "format": "{}")", noun, id));
    }
    if (const int found = root["version"].integer({1, 1e9}); found > version) {
        root.refuse(say("was saved by a newer Ridgepoint, in format version {}; this one reads up to version {}", found,
                        version));
    }
    return root;
}

Node FileFormat::start() const {
    return Node::object({{"format", id}, {"version", version}});
}

Result<> write_if_readable(const std::string& path, const std::string& json) {
    if (json.size() > largest_file_bytes) {
        return fail("Cannot write {}: it would be larger than the limit of {} MB", path,
                    largest_file_bytes / 1'000'000);
    }
    return parse_json(json, say("Cannot write {}", path)).and_then([&](const Node&) { return write_file(path, json); });
}

} // namespace ridgepoint
