#include "core/import/traces/log_columns.h"

#include "core/base/lookup.h"
#include "core/import/columns.h"
#include "core/import/import_words.h"
#include "core/io/json_leaves.h"

#include <map>
#include <set>

namespace ridgepoint {
namespace {

Result<Strings> keys_in(std::string_view json) {
    return guarded([json] {
        Strings keys;
        read_json_leaves(
            json, {[&](const std::string& key) { keys.push_back(key); }, [](double) {}, [](const std::string&) {}});
        return keys;
    });
}

std::map<std::string, LogColumn> load_names() {
    const Reader table = import_words()["trace"];
    const std::map<std::string, TimeUnit> endings{{"s", TimeUnit::seconds},
                                                  {"sec", TimeUnit::seconds},
                                                  {"seconds", TimeUnit::seconds},
                                                  {"ms", TimeUnit::milliseconds},
                                                  {"milliseconds", TimeUnit::milliseconds},
                                                  {"us", TimeUnit::microseconds},
                                                  {"ns", TimeUnit::nanoseconds}};
    std::map<std::string, LogColumn> names;
    for (const auto& [key, field] : {std::pair("time", LogField::time),
                                     {"input", LogField::input},
                                     {"output", LogField::output},
                                     {"cached", LogField::cached},
                                     {"cache_read", LogField::cache_read},
                                     {"cache_written", LogField::cache_written},
                                     {"reasoning", LogField::reasoning},
                                     {"total", LogField::total},
                                     {"blocks", LogField::blocks},
                                     {"count", LogField::count},
                                     {"model", LogField::model},
                                     {"id", LogField::id},
                                     {"call", LogField::call}}) {
        for (std::size_t rank = 0; const std::string& name : mapped(table[key].texts(), squashed)) {
            names[name] = {field, ++rank};
            if (field == LogField::time) {
                names[name + "utc"] = {field, rank};
                std::ranges::for_each(endings, [&](const auto& ending) {
                    names[name + ending.first] = {LogField::time, rank, ending.second};
                });
            }
        }
    }
    return names;
}

} // namespace

std::optional<LogColumn> log_column_called(std::string_view name) {
    static const std::map<std::string, LogColumn> names = load_names();
    // An export flattens "usage": {"prompt_tokens": 5} into one name.
    const auto found = names.find(squashed(name.substr(name.ends_with('.') ? 0 : name.rfind('.') + 1).substr(0, 64)));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

bool is_log_header(const Strings& names) {
    std::set<LogField> fields;
    for (const std::string& name : first_of(names, 500)) {
        if (const std::optional<LogColumn> column = log_column_called(name)) {
            fields.insert(column->field);
        }
    }
    const auto is_speed = [](const std::string& name) {
        const Meaning* meaning = understand(name, SheetKind::serving).meaning;
        return meaning != nullptr && meaning->id == "output_tokens_per_s";
    };
    // A dated sheet of measurements has a time and two lengths too.
    return fields.contains(LogField::time) && fields.contains(LogField::input) && fields.contains(LogField::output) &&
           (understood_count(names, SheetKind::serving) == 0 || std::ranges::none_of(names, is_speed));
}

bool is_other_call(std::string_view text) {
    static const Strings calls = mapped(import_words()["trace"]["other_calls"].texts(), squashed);
    const std::string name = squashed(text.substr(0, 100));
    return std::ranges::any_of(calls, [&](const std::string& call) { return name.find(call) != std::string::npos; });
}

std::optional<JsonLog> json_log_form(std::string_view text) {
    const auto is_request = [](std::string_view json) { return is_log_header(keys_in(json).value_or(Strings())); };
    text = trimmed(text);
    if (!text.starts_with('{') && !text.starts_with('[')) {
        return std::nullopt;
    }
    const Strings lines = split(replaced(std::string(text), "\r", "\n"), '\n');
    const bool starts_whole = text.starts_with('{') && keys_in(lines.front()).has_value();
    if (!starts_whole || lines.size() == 1) {
        JsonLog found;
        ListedObjects().take(text, [&](const std::string& list, std::string_view json) {
            found.list = !found.list && is_request(json) ? list : found.list;
        });
        if (found.list) {
            return found;
        }
    }
    return starts_whole && std::ranges::any_of(lines, is_request) ? std::optional(JsonLog{}) : std::nullopt;
}

} // namespace ridgepoint
