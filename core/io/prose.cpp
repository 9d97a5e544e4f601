#include "core/io/prose.h"

#include "core/base/lookup.h"

#include <array>

namespace ridgepoint {
namespace {

/// All the text under one of these keys is prose.
constexpr auto prose_keys = std::to_array<std::string_view>(
    {"analogy",  "caveat", "checklist", "claim",  "detail", "flow",    "handover", "headline", "help",       "idea",
     "in_brief", "items",  "label",     "labels", "noun",   "outcome", "reason",   "steps",    "strengths",  "summary",
     "term",     "test",   "text",      "title",  "topic",  "use",     "uses",     "warning",  "weaknesses", "why"});

Node changed(const Node& node, bool prose, const std::function<std::string(const std::string&)>& change) {
    if (node.kind() == Node::Kind::list) {
        return mapped(node.items(), [&](const Node& item) {
            return changed(item, prose && item.kind() != Node::Kind::object, change);
        });
    }
    if (node.kind() != Node::Kind::object) {
        return prose && node.kind() == Node::Kind::text ? Node(change(node.text())) : node;
    }
    Node object = Node::object();
    for (const Member& member : node.members()) {
        object.add(member.key, changed(member.value, prose || contains(prose_keys, member.key), change));
    }
    return object;
}

} // namespace

Node with_prose_changed(Node root, const DataFile& file, const std::function<std::string(const std::string&)>& change) {
    // The notes on chips' figures belong with their sources, and stay in the sources' language.
    return file.path.starts_with("chips/") ? std::move(root) : changed(root, false, change);
}

} // namespace ridgepoint
