#include "core/import/chip_names.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/catalog/chip_search.h"
#include "core/import/import_words.h"

#include <regex>

namespace ridgepoint {
namespace {

constexpr std::array form_words{"sxm", "pcie", "nvl"};

struct Names {
    Strings noise;
    std::vector<std::regex> counts;
    std::map<std::string, Strings> forms;
};

const Names& names() {
    static const Names loaded = [] {
        const Reader entry = import_words()["chip_names"];
        Names read{entry["noise"].texts(),
                   mapped(entry["counts"].texts(), [](const std::string& each) { return std::regex(each); })};
        for (const Reader& name : entry["forms"].members()) {
            read.forms[name.key()] = name.texts();
        }
        return read;
    }();
    return loaded;
}

struct Name {
    Strings words;
    std::optional<double> memory_gb;
};

Name parts_of(std::string_view text) {
    Name name;
    for (const std::string& word : words_of(replaced(lower(text.substr(0, 200)), " gb", "gb"))) {
        // "a100-sxm-80" gives its memory with no unit.
        const bool after_form = !name.words.empty() && (name.words.back() == "sxm" || name.words.back() == "pcie");
        const Result<double> number = parse_number(word.ends_with("gb") ? word.substr(0, word.size() - 2) : word);
        if (number && (word.ends_with("gb") || after_form)) {
            name.memory_gb = *number;
        } else if (!contains(names().noise, word)) {
            name.words.push_back(word.starts_with("sxm") ? "sxm" : word);
        }
    }
    return name;
}

std::optional<double> memory_of(const Catalog& catalog, const std::string& id) {
    return catalog.chip(id) ? catalog.chip(id)->number(Field::memory_gb) : parts_of(id).memory_gb;
}

} // namespace

Strings chips_called(const Catalog& catalog, std::string_view name, std::optional<double> memory_gb) {
    const Name parts = parts_of(name);
    Strings ids;
    if (const auto forms = names().forms.find(joined(parts.words, "")); forms != names().forms.end()) {
        ids = forms->second;
    } else if (const Result<const Chip*> chip = resolve_chip(catalog, joined(parts.words, " "))) {
        ids = {(*chip)->id};
    }
    const std::optional<double> stated = parts.memory_gb ? parts.memory_gb : memory_gb;
    return stated ? with_memory(catalog, ids, *stated) : ids;
}

Strings with_memory(const Catalog& catalog, Strings forms, double memory_gb, double within) {
    std::erase_if(forms, [&](const std::string& id) {
        return !Range{1 - within, 1 + within}.contains(memory_gb / memory_of(catalog, id).value_or(memory_gb));
    });
    return forms;
}

Strings in_form_named(Strings forms, std::string_view text) {
    for (const char* form : form_words) {
        if (replaced(lower(text), "nvlink", "").find(form) != std::string::npos) {
            keep_only(forms, [form](const std::string& id) { return id.find(form) != std::string::npos; });
        }
    }
    return forms;
}

bool names_form(std::string_view text) {
    const Strings words = parts_of(text).words;
    return !words.empty() && contains(form_words, words.front());
}

bool differ_in_memory(const Catalog& catalog, const Strings& forms) {
    return std::ranges::any_of(
        forms, [&](const std::string& id) { return memory_of(catalog, id) != memory_of(catalog, forms.front()); });
}

std::optional<CountedName> count_in(std::string_view name) {
    if (name.find_first_of("123456789") == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string text = replaced(lower(name.substr(0, 200)), "×", "x");
    for (const std::regex& pattern : names().counts) {
        if (std::smatch found; std::regex_search(text, found, pattern)) {
            const Strings before = words_of(found.prefix().str());
            const Strings after = words_of(found.suffix().str());
            if (!before.empty() || !after.empty()) {
                return CountedName{std::stoi(found[1]),
                                   std::string(trimmed(joined(before, " ") + " " + joined(after, " "))),
                                   after.empty() ? before.back() : after.front()};
            }
        }
    }
    return std::nullopt;
}

const Chip* usual_chip_called(const Catalog& catalog, std::string_view name) {
    const Strings ids = chips_called(catalog, name);
    return ids.empty() || differ_in_memory(catalog, ids) ? nullptr : catalog.chip(ids.front());
}

} // namespace ridgepoint
