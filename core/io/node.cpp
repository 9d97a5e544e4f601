#include "core/io/node.h"

#include "core/base/lookup.h"

namespace ridgepoint {

Node::Node() = default;
Node::Node(bool value) : kind_(Kind::boolean), number_(value ? 1 : 0) {}
Node::Node(double value) : kind_(Kind::number), number_(value) {}
Node::Node(std::string value) : kind_(Kind::text), text_(std::move(value)) {}
Node::Node(std::string_view value) : Node(std::string(value)) {}
Node::Node(const char* value) : Node(std::string(value)) {}
Node::Node(std::vector<Node> items) : kind_(Kind::list), items_(std::move(items)) {}

Node::Node(const Node& other) = default;
Node::Node(Node&& other) noexcept = default;
Node& Node::operator=(const Node& other) = default;
Node& Node::operator=(Node&& other) noexcept = default;
Node::~Node() = default;

Node Node::object(std::initializer_list<Member> members) {
    Node node = object();
    node.members_ = members;
    return node;
}

Node Node::object() {
    Node node;
    node.kind_ = Kind::object;
    return node;
}

Node Node::list() {
    return Node(std::vector<Node>{});
}

const Node* Node::find(std::string_view key) const {
    const Member* found = first_where(members_, [key](const Member& member) { return member.key == key; });
    return found ? &found->value : nullptr;
}

void Node::push(Node item) {
    items_.push_back(std::move(item));
}

void Node::add(std::string key, Node value) {
    members_.push_back({std::move(key), std::move(value)});
}

void Node::remove(std::string_view key) {
    std::erase_if(members_, [key](const Member& member) { return member.key == key; });
}

Node text_or_null(const std::string& text) {
    return text.empty() ? Node() : Node(text);
}

} // namespace ridgepoint
