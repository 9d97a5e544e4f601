#include "core/io/reader.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/io/prose.h"

#include <array>

namespace ridgepoint {
namespace {

std::string_view described(Node::Kind kind) {
    const std::array names{"null", phrase("true or false"), phrase("a number"),
                           "text", phrase("a list"),        phrase("an object")};
    return names.at(static_cast<std::size_t>(kind));
}

template <class Keys>
void check_keys(const Reader& reader, const Node& object, const Keys& keys) {
    for (const Member& member : object.members()) {
        if (!contains(keys, member.key)) {
            reader.refuse(say("has the unknown key {}; it may have {}", in_quotes(member.key),
                              listed(Strings(keys.begin(), keys.end()), "and", 30)));
        }
    }
}

} // namespace

Reader::Reader(Node root, std::string file)
    : file_(std::make_shared<File>(File{std::move(root), std::move(file)})), node_(&file_->root) {}

Reader Reader::toml(const DataFile& file) {
    const auto translated = [](const std::string& text) -> std::string { return phrase(text.c_str()); };
    return {with_prose_changed(required(parse_toml(file.text, file.name())), file, translated), file.name()};
}

Reader Reader::child(const Node* node, std::string path, std::string key) const {
    Reader reader = *this;
    reader.node_ = node;
    reader.path_ = std::move(path);
    reader.key_ = std::move(key);
    return reader;
}

Reader Reader::operator[](std::string_view key) const {
    const Node* member = present() ? expect(Node::Kind::object).find(key) : nullptr;
    return child(member, (path_.empty() ? "" : path_ + ".").append(key), std::string(key));
}

bool Reader::present() const {
    return node_ != nullptr && node_->kind() != Node::Kind::null;
}

Reader Reader::not_null() const {
    if (node_ != nullptr && !present()) {
        refuse(phrase("is null. Give it a value"));
    }
    return *this;
}

Reader Reader::called(std::string path) const {
    return child(node_, std::move(path), key_);
}

const Node& Reader::expect(Node::Kind kind) const {
    if (!node_) {
        refuse(phrase("is missing"));
    }
    if (node_->kind() != kind) {
        refuse(say("must be {}, not {}", described(kind), described(node_->kind())));
    }
    return *node_;
}

std::string Reader::text() const {
    return expect(Node::Kind::text).text();
}

std::string Reader::text_up_to(std::size_t longest) const {
    std::string found = text_or();
    if (character_count(found) > longest) {
        refuse(say("is longer than the limit of {}", counted(static_cast<double>(longest), "character")));
    }
    return found;
}

double Reader::number(Range valid, bool whole) const {
    const double value = expect(Node::Kind::number).number();
    if (const std::string complaint = range_complaint(value, valid, whole); !complaint.empty()) {
        refuse(complaint);
    }
    return value;
}

int Reader::integer(Range valid) const {
    return static_cast<int>(number(valid, true));
}

bool Reader::flag() const {
    return expect(Node::Kind::boolean).boolean();
}

Strings Reader::texts() const {
    return mapped(items(), &Reader::text);
}

std::vector<Reader> Reader::items() const {
    std::vector<Reader> readers;
    readers.reserve(size());
    for (std::size_t index = 0; index < size(); ++index) {
        readers.push_back(item(index));
    }
    return readers;
}

Reader Reader::item(std::size_t index) const {
    return child(&expect(Node::Kind::list).items().at(index), fmt::format("{}[{}]", path_, index), key_);
}

std::vector<Reader> Reader::one_or_many() const {
    return present() && kind() != Node::Kind::list ? std::vector{*this} : items();
}

std::vector<Reader> Reader::members() const {
    std::vector<Reader> readers;
    if (present()) {
        for (const Member& member : expect(Node::Kind::object).members()) {
            readers.push_back(child(&member.value, (path_.empty() ? "" : path_ + ".") + member.key, member.key));
        }
    }
    return readers;
}

std::string Reader::one_of(const Strings& allowed) const {
    std::string value = text();
    if (!contains(allowed, value)) {
        refuse(say("must be {}, not {}", listed(allowed, "or", 14), in_quotes(value)));
    }
    return value;
}

void Reader::allow_keys(std::initializer_list<std::string_view> keys) const {
    if (present()) {
        check_keys(*this, expect(Node::Kind::object), keys);
    }
}

void Reader::allow_keys(const Strings& keys) const {
    if (present()) {
        check_keys(*this, expect(Node::Kind::object), keys);
    }
}

void Reader::refuse(std::string_view cause) const {
    reject("{}: {} {}", file_->name, path_.empty() ? "it" : shortened(path_, 120), cause);
}

Reader Reader::edited(const std::function<void(Node&)>& edit) const {
    Node copy = *node_;
    edit(copy);
    return Reader(std::move(copy), file_->name).called(path_);
}

} // namespace ridgepoint
