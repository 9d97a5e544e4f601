// A tree of values read from JSON or TOML, or built to be written as JSON. It keeps both parsers out of headers.
#pragma once

#include "core/base/result.h"

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ridgepoint {

struct Member;

class Node {
public:
    enum class Kind { null, boolean, number, text, list, object };

    Node();
    Node(bool value);
    Node(double value);
    template <std::integral Integer>
    Node(Integer value) : Node(static_cast<double>(value)) {}
    Node(std::string value);
    Node(std::string_view value);
    Node(const char* value);
    Node(std::vector<Node> items);
    template <class T>
    Node(const std::vector<T>& items) : Node(std::vector<Node>(items.begin(), items.end())) {}
    template <class T>
    Node(const std::optional<T>& value) : Node(value ? Node(*value) : Node()) {}

    // Defined out of line: inlined, these recursive members dominate the compile time of every file that builds a tree.
    Node(const Node& other);
    Node(Node&& other) noexcept;
    Node& operator=(const Node& other);
    Node& operator=(Node&& other) noexcept;
    ~Node();

    static Node object(std::initializer_list<Member> members);
    static Node object();
    static Node list();

    Kind kind() const { return kind_; }
    bool boolean() const { return number_ != 0; }
    double number() const { return number_; }
    const std::string& text() const { return text_; }
    const std::vector<Node>& items() const { return items_; }
    /// In the order written.
    const std::vector<Member>& members() const { return members_; }
    const Node* find(std::string_view key) const;
    // NOLINTNEXTLINE(*-const-cast)
    Node* find(std::string_view key) { return const_cast<Node*>(std::as_const(*this).find(key)); }
    std::vector<Node>& items() { return items_; }

    void push(Node item);
    void add(std::string key, Node value);
    void remove(std::string_view key);

private:
    Kind kind_ = Kind::null;
    double number_ = 0;
    std::string text_;
    std::vector<Node> items_;
    std::vector<Member> members_;
};

struct Member {
    std::string key;
    Node value;
};

inline constexpr std::size_t deepest_nesting = 64;

/// `name` is how an error refers to the text.
Result<Node> parse_json(std::string_view text, std::string_view name);
/// JSON as Python's tools write it: one value or several in a row, in which Infinity and NaN are read as null.
/// Members that have one of the `unwanted` keys are passed over, and do not count towards the limits.
Result<std::vector<Node>> parse_json_values(std::string_view text, std::string_view name,
                                            const std::vector<std::string>& unwanted = {});
Result<Node> parse_toml(std::string_view text, std::string_view name);
/// Indented, and ending in a newline. Whole numbers are written without a decimal point.
std::string to_json(const Node& node);

/// Null for empty text.
Node text_or_null(const std::string& text);

} // namespace ridgepoint
