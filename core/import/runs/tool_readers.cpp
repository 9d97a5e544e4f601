#include "core/import/runs/tool_readers.h"

namespace ridgepoint::tool_results {
namespace {

/// A list's items or an object's members.
std::vector<Reader> children_of(const Reader& entry) {
    if (entry.kind() == Node::Kind::list) {
        return entry.items();
    }
    return entry.kind() == Node::Kind::object ? entry.members() : std::vector<Reader>();
}

bool holds_a_count(const Reader& entry) {
    return entry.kind() == Node::Kind::number ? entry.number() > 0
                                              : std::ranges::any_of(children_of(entry), holds_a_count);
}

} // namespace

std::optional<double> positive(const Reader& entry) {
    if (entry.kind() == Node::Kind::text) {
        const Result<double> number = parse_number_in(entry.text(), amounts);
        return number && *number > 0 ? std::optional(*number) : std::nullopt;
    }
    return entry.number_or(0, amounts) > 0 ? std::optional(entry.number()) : std::nullopt;
}

Reader either(const Reader& entry, std::initializer_list<std::string_view> keys) {
    const auto* key = first_where(keys, [&](std::string_view each) { return entry[each].present(); });
    return entry[key ? *key : *keys.begin()];
}

std::string words(const Reader& entry) {
    if (entry.kind() == Node::Kind::number) {
        return fmt::format("{}", entry.number());
    }
    return entry.kind() == Node::Kind::text ? shortened(entry.text(), 300) : "";
}

bool is_on(const Reader& entry) {
    return entry.kind() == Node::Kind::boolean ? entry.flag() : positive(entry).has_value();
}

std::map<std::string, std::string> recorded_cells(const Reader& entry) {
    std::map<std::string, std::string> cells;
    for (const Reader& member : entry.members()) {
        if (member.key().starts_with(own_key_start)) {
            cells[member.key().substr(own_key_start.size())] = words(member);
        }
    }
    return cells;
}

bool asks_for_prefixes(const Reader& settings) {
    const std::string& key = settings.key();
    if (key.starts_with("prefix_") || key.starts_with("shared_system")) {
        return holds_a_count(settings);
    }
    if (key == "turn" || key == "turns") {
        const Reader turns = settings.kind() == Node::Kind::object ? either(settings, {"mean", "value"}) : settings;
        return turns.kind() == Node::Kind::number && turns.number() > 1;
    }
    // GuideLLM keeps its data's settings as they were typed.
    const Strings typed = split(replaced(words(settings), "\"", ""), ',');
    return std::ranges::any_of(children_of(settings), asks_for_prefixes) ||
           std::ranges::any_of(typed, [](const std::string& setting) {
               return squashed(setting).starts_with("prefixtokens") && squashed(setting) != "prefixtokens0";
           });
}

} // namespace ridgepoint::tool_results
