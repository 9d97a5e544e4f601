#include "core/io/json_leaves.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

class Leaves final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Leaves(const LeafTakers& take) : take_(take) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t value) override { return give(take_.number, static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return give(take_.number, static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return give(take_.number, value); }
    bool string(string_t& value) override { return give(take_.text, value); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_object() override { return true; }
    bool end_array() override { return true; }
    bool key(string_t& name) override { return give(take_.key, name); }

    bool parse_error(std::size_t at, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        reject("it is not one whole JSON value: see its character {}", at);
    }

private:
    template <class Take, class Value>
    static bool give(const Take& take, const Value& value) {
        take(value);
        return true;
    }

    const LeafTakers& take_;
};

/// Past the end if the string is unfinished.
std::size_t closing_quote(std::string_view text, std::size_t opening) {
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

} // namespace

void read_json_leaves(std::string_view json, const LeafTakers& take) {
    Leaves leaves(take);
    nlohmann::json::sax_parse(json, &leaves);
}

std::size_t ListedObjects::take(std::string_view text, const Taker& take_object) {
    std::size_t used = 0;
    std::ptrdiff_t depth = 0; // Within a listed object, which starts at `used`.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const bool opens = c == '{' || c == '[';
        const bool closes = c == '}' || c == ']';
        if (c == '"') {
            const std::size_t start = std::exchange(at, closing_quote(text, at));
            if (depth == 0 && at < text.size()) {
                key_ = text.substr(start + 1, at - start - 1);
            }
        } else if (depth > 0 || (c == '{' && open_.ends_with('['))) {
            depth += static_cast<int>(opens) - static_cast<int>(closes);
            if (depth == 0) {
                take_object(key_, text.substr(used, at + 1 - used));
            }
        } else if (opens) {
            open_ += c;
        } else if (closes && !open_.empty()) {
            open_.pop_back();
        }
        used = depth == 0 && at < text.size() ? at + 1 : used;
    }
    return used;
}

} // namespace ridgepoint
