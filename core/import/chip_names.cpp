#include "core/import/chip_names.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/catalog/chip_search.h"
#include "core/io/reader.h"

namespace ridgepoint {
namespace {

struct Names {
    Strings noise;
    std::map<std::string, Strings> forms;
};

const Names& names() {
    static const Names loaded = [] {
        const Reader entry = Reader::toml(shipped_data().at("import.toml"))["chip_names"];
        Names read{entry["noise"].texts()};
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
    // Sellers count the same memory differently, as 180 or 192 GB.
    const std::optional<double> stated = parts.memory_gb ? parts.memory_gb : memory_gb;
    std::erase_if(ids, [&](const std::string& id) {
        return stated && !Range{0.9, 1.1}.contains(*stated / memory_of(catalog, id).value_or(*stated));
    });
    return ids;
}

const Chip* usual_chip_called(const Catalog& catalog, std::string_view name) {
    const Strings ids = chips_called(catalog, name);
    const auto differs = [&](const std::string& id) {
        return memory_of(catalog, id) != memory_of(catalog, ids.front());
    };
    return ids.empty() || std::ranges::any_of(ids, differs) ? nullptr : catalog.chip(ids.front());
}

} // namespace ridgepoint
