// Node from TOML.
#include "core/io/node.h"

#include <toml++/toml.h>

#include <algorithm>

namespace ridgepoint {
namespace {

Node convert(const toml::node& source) {
    if (const toml::table* table = source.as_table()) {
        // The parser sorts keys by name; their positions restore the order written.
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [key, value] : *table) {
            entries.emplace_back(&key, &value);
        }
        std::ranges::sort(
            entries, [](const auto& a, const auto& b) { return a.first->source().begin < b.first->source().begin; });
        Node node = Node::object();
        for (const auto& [key, value] : entries) {
            node.add(std::string(key->str()), convert(*value));
        }
        return node;
    }
    if (const toml::array* array = source.as_array()) {
        Node node = Node::list();
        for (const toml::node& item : *array) {
            node.push(convert(item));
        }
        return node;
    }
    if (source.is_boolean()) {
        return source.value<bool>();
    }
    return source.is_number() ? Node(source.value<double>()) : Node(source.value<std::string>());
}

} // namespace

Result<Node> parse_toml(std::string_view text, std::string_view name) {
    try {
        return convert(toml::parse(text));
    } catch (const toml::parse_error& error) {
        return fail("{}, line {}: {}", name, error.source().begin.line, error.description());
    }
}

} // namespace ridgepoint
