// Typed access to a Node that rejects a wrong value by its file and path. Use it inside `guarded`.
#pragma once

#include "core/base/named.h"
#include "core/base/range.h"
#include "core/base/text.h"
#include "core/io/data_files.h"
#include "core/io/node.h"

#include <functional>
#include <initializer_list>
#include <memory>

namespace ridgepoint {

class Reader {
public:
    Reader(Node root, std::string file);
    static Reader toml(const DataFile& file);

    /// The member named `key`. It may be absent: then lists and objects are empty, and other reads are rejected.
    Reader operator[](std::string_view key) const;
    /// Whether there is a value here that is not null.
    bool present() const;
    Node::Kind kind() const { return present() ? node_->kind() : Node::Kind::null; }
    /// This, unless it is null: for a value whose default suits only a file that leaves the key out.
    Reader not_null() const;
    /// The key of this member in its object.
    const std::string& key() const { return key_; }
    /// The same value, called `path` in messages.
    Reader called(std::string path) const;
    /// A copy that `edit` has changed, under the same name. There must be a value here.
    Reader edited(const std::function<void(Node&)>& edit) const;

    std::string text() const;
    double number(Range valid = {-1e300, 1e300}, bool whole = false) const;
    int integer(Range valid) const;
    bool flag() const;
    Strings texts() const;
    std::vector<Reader> items() const;
    /// One of a list's items, which must exist.
    Reader item(std::size_t index) const;
    /// How many items a list has.
    std::size_t size() const { return present() ? expect(Node::Kind::list).items().size() : 0; }
    /// The items of a list, or else this one value.
    std::vector<Reader> one_or_many() const;
    std::vector<Reader> members() const;

    /// Empty if absent, and refused if it has more characters.
    std::string text_up_to(std::size_t longest) const;
    std::string text_or(std::string fallback = {}) const { return present() ? text() : std::move(fallback); }
    double number_or(double fallback, Range valid, bool whole = false) const {
        return present() ? number(valid, whole) : fallback;
    }
    std::optional<double> optional_number(Range valid, bool whole = false) const {
        return present() ? std::optional(number(valid, whole)) : std::nullopt;
    }
    int integer_or(int fallback, Range valid) const { return present() ? integer(valid) : fallback; }
    bool flag_or(bool fallback = false) const { return present() ? flag() : fallback; }

    /// Text that must be one of `allowed`.
    std::string one_of(const Strings& allowed) const;
    template <class Enum>
    Enum choice() const {
        return *from_id<Enum>(one_of(all_ids<Enum>()));
    }
    template <class Enum>
    Enum choice_or(Enum fallback) const {
        return present() ? choice<Enum>() : fallback;
    }

    template <class Enum>
    std::optional<Enum> optional_choice() const {
        return present() ? std::optional(choice<Enum>()) : std::nullopt;
    }

    /// Rejects any other key, so that a misspelt one is not silently ignored.
    void allow_keys(std::initializer_list<std::string_view> keys) const;
    void allow_keys(const Strings& keys) const;
    [[noreturn]] void refuse(std::string_view cause) const;

private:
    struct File {
        Node root;
        std::string name;
    };

    Reader child(const Node* node, std::string path, std::string key) const;
    const Node& expect(Node::Kind kind) const;

    std::shared_ptr<const File> file_;
    const Node* node_;
    std::string path_;
    std::string key_;
};

} // namespace ridgepoint
