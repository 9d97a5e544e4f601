// Node to and from JSON.
#include "core/base/lookup.h"
#include "core/base/text.h"
#include "core/io/node.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace ridgepoint {
namespace {

using Json = nlohmann::ordered_json;

// A node takes about a hundred bytes, so this bounds the memory that a file of tiny values can claim.
constexpr std::size_t most_values = 1'000'000;

/// Builds the tree as the parser reads, so that a limit stops it early.
class Builder final : public nlohmann::json_sax<Json> {
public:
    explicit Builder(Strings unwanted = {}) : unwanted_(std::move(unwanted)) {}

    Node take_root() { return std::move(root_); }

    bool null() override { return place({}); }
    bool boolean(bool value) override { return place(value); }
    bool number_integer(number_integer_t value) override { return place(value); }
    bool number_unsigned(number_unsigned_t value) override { return place(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return place(value); }
    bool string(string_t& value) override { return place(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Node::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Node::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (skipped_levels_ > 0) {
            return true;
        }
        skip_next_ = contains(unwanted_, name);
        if (!open_.back().keys.insert(name).second) {
            reject("the key {} appears twice in one object", in_quotes(name));
        }
        open_.back().key = name;
        return true;
    }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
        const std::string_view text = error.what();
        reject("it is not valid JSON: {}", shortened(text.substr(text.find("] ") + 2), 200));
    }

private:
    struct Level {
        Node node;
        std::string key;
        std::set<std::string> keys;
    };

    bool open(Node node) {
        if (skip_next_ || skipped_levels_ > 0) {
            skip_next_ = false;
            ++skipped_levels_;
            return true;
        }
        if (open_.size() >= deepest_nesting) {
            reject("it nests deeper than the limit of {} levels", deepest_nesting);
        }
        open_.push_back({.node = std::move(node)});
        return true;
    }

    bool close() {
        if (skipped_levels_ > 0) {
            --skipped_levels_;
            return true;
        }
        Node node = std::move(open_.back().node);
        open_.pop_back();
        return place(std::move(node));
    }

    bool place(Node node) {
        if (skip_next_ || skipped_levels_ > 0) {
            skip_next_ = false;
            return true;
        }
        if (++values_ > most_values) {
            reject("it holds more than the limit of {}", counted(most_values, "value"));
        }
        if (open_.empty()) {
            root_ = std::move(node);
        } else if (Level& level = open_.back(); level.node.kind() == Node::Kind::list) {
            level.node.push(std::move(node));
        } else {
            level.node.add(std::move(level.key), std::move(node));
        }
        return true;
    }

    Strings unwanted_;
    bool skip_next_ = false;
    std::size_t skipped_levels_ = 0;
    std::vector<Level> open_;
    Node root_;
    std::size_t values_ = 0;
};

/// The values as one list, with nulls for the numbers that JSON lacks. Lines keep their numbers.
std::string as_one_list(std::string_view text) {
    std::string list = "[";
    int depth = 0;
    bool follows_value = false;
    for (std::size_t length = 1; !text.empty(); text.remove_prefix(std::exchange(length, 1))) {
        const char first = text.front();
        if (first == '"') {
            while (length < text.size() && text[length] != '"') {
                length += text[length] == '\\' ? 2 : 1;
            }
            length = std::min(length + 1, text.size());
        } else if (first == '{' || first == '[') {
            if (depth == 0 && follows_value) {
                list += ',';
            }
            follows_value = true;
            ++depth;
        } else if (first == '}' || first == ']') {
            --depth;
        }
        constexpr auto unwritable = std::to_array<std::string_view>({"Infinity", "-Infinity", "NaN"});
        const auto* word = first_where(unwritable, [&](std::string_view each) { return text.starts_with(each); });
        length = word ? word->size() : length;
        list += word ? "null" : text.substr(0, length);
    }
    return list + "]";
}

Result<Node> parsed(std::string_view text, std::string_view name, Builder builder) {
    return guarded([&] {
               Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
               return builder.take_root();
           })
        .map_error([name](const Error& error) { return Error{fmt::format("{}: {}", name, error.message)}; });
}

Json convert(const Node& node) {
    Json json;
    switch (node.kind()) {
    case Node::Kind::null:
        break;
    case Node::Kind::boolean:
        json = node.boolean();
        break;
    case Node::Kind::number: {
        const double value = node.number();
        json =
            value == std::floor(value) && std::abs(value) < 9e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
        break;
    }
    case Node::Kind::text:
        json = node.text();
        break;
    case Node::Kind::list:
        json = Json::array();
        for (const Node& item : node.items()) {
            json.push_back(convert(item));
        }
        break;
    case Node::Kind::object:
        json = Json::object();
        for (const Member& member : node.members()) {
            json[member.key] = convert(member.value);
        }
        break;
    }
    return json;
}

} // namespace

Result<Node> parse_json(std::string_view text, std::string_view name) {
    if (trimmed(text).empty()) {
        return fail("{}: it is empty", name);
    }
    return parsed(text, name, Builder());
}

Result<std::vector<Node>> parse_json_values(std::string_view text, std::string_view name, const Strings& unwanted) {
    return parsed(as_one_list(text), name, Builder(unwanted)).map([](const Node& list) { return list.items(); });
}

std::string to_json(const Node& node) {
    return convert(node).dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace ridgepoint
