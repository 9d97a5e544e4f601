#include "core/import/columns.h"

#include "core/base/lookup.h"
#include "core/catalog/field.h"
#include "core/import/cells/units.h"
#include "core/import/import_words.h"
#include "core/import/qualifiers.h"
#include "core/workloads/own_runs.h"

#include <set>

namespace ridgepoint {
namespace {

constexpr std::size_t longest_header = 120;

struct Vocabulary {
    std::map<SheetKind, std::vector<Meaning>> meanings;
    Strings fillers;
    Strings rate_fillers;
    std::map<std::pair<std::string, std::string>, std::string> synonyms;
};

Vocabulary load_vocabulary() {
    const Reader& root = import_words();
    Vocabulary words{.fillers = root["fillers"].texts(), .rate_fillers = root["rate_fillers"].texts()};
    const auto add = [&](SheetKind kind, const char* table, const std::string& id, std::string label,
                         std::string unit) {
        const Reader entry = root[table][id];
        Strings spellings = entry["headers"].texts();
        append(spellings, {id, entry["label"].text_or(label)});
        words.meanings[kind].push_back({id, entry["label"].text_or(std::move(label)),
                                        entry["unit"].text_or(std::move(unit)), mapped(spellings, squashed),
                                        mapped(entry["loose"].texts(), squashed), entry["repeats"].flag_or()});
    };
    for (const FieldInfo& info : all_fields()) {
        add(SheetKind::chips, "chips", std::string(info.id), std::string(info.label), std::string(info.unit));
    }
    for (const char* id : {"id", "note", "url", "currency", "peak_rate", "precision"}) {
        add(SheetKind::chips, "chips", id, "", "");
    }
    for (const Reader& entry : root["quotes"].members()) {
        add(SheetKind::quotes, "quotes", entry.key(), "", "");
    }
    for (const auto& [kind, work] :
         {std::pair(SheetKind::serving, WorkKind::serving), {SheetKind::training, WorkKind::training}}) {
        Strings ids = run_columns(work);
        std::ranges::stable_partition(ids, [](const std::string& id) { return id == "chip_id"; });
        for (const std::string& id : ids) {
            add(kind, "runs", id, capitalised(replaced(id, "_", " ")), "");
        }
        for (const char* id : {"gpu_memory", "form"}) {
            add(kind, "quotes", id, "", "");
        }
    }
    for (const Reader& field : root["synonyms"].members()) {
        for (const Reader& id : field.members()) {
            for (const std::string& word : id.texts()) {
                words.synonyms[{field.key(), squashed(word)}] = id.key();
            }
        }
    }
    return words;
}

const Vocabulary& vocabulary() {
    static const Vocabulary words = load_vocabulary();
    return words;
}

std::string squashed_without(std::string_view name, const Strings& fillers) {
    Strings words = words_of(without_per_chip(name));
    std::erase_if(words, [&](const std::string& word) { return contains(fillers, word); });
    return joined(words, "");
}

/// One way to cut a header into a name and a unit.
struct Cut {
    std::string exact;
    std::string plain;
    std::string as_rate;
    std::string unit;

    Cut(std::string_view name, std::string_view written)
        : exact(squashed(name)), plain(squashed_without(name, vocabulary().fillers)),
          as_rate(squashed_without(name, vocabulary().rate_fillers)), unit(trimmed(written)) {}

    bool names(const Meaning& meaning) const {
        const bool named = contains(meaning.spellings, exact) ||
                           contains(meaning.spellings, meaning.id.starts_with("peak_") ? as_rate : plain);
        return named && (unit.empty() || (!meaning.unit.empty() && unit_factor(unit, meaning.unit)));
    }
};

bool is_gap(char c) {
    return std::string_view(" ()[]_,\n").find(c) != std::string_view::npos;
}

/// The unit may stand in brackets, or be any number of words at the end, or come first.
std::vector<Cut> cuts_of(std::string header) {
    std::ranges::replace_if(header, is_gap, ' ');
    const std::string_view text = trimmed(header);
    std::vector<Cut> cuts;
    for (std::size_t at = text.find(' '); at != std::string_view::npos; at = text.find(' ', at + 1)) {
        cuts.emplace_back(text.substr(0, at), text.substr(at));
    }
    cuts.emplace_back(text, "");
    if (const std::size_t at = text.find('/'); at != std::string_view::npos) {
        cuts.emplace_back(text.substr(0, at), text.substr(at));
    }
    if (const std::size_t at = text.find(' '); at != std::string_view::npos) {
        cuts.emplace_back(text.substr(at), text.substr(0, at));
    }
    return cuts;
}

} // namespace

const std::vector<Meaning>& meanings_of(SheetKind kind) {
    return vocabulary().meanings.at(kind);
}

ColumnReading understand(std::string_view marked, SheetKind kind) {
    const std::string unmarked = split_mark(marked.substr(0, marked.find('\\'))).text;
    const std::string_view header = unmarked;
    // Every early row is tried as the header, so cells that plainly are not one are turned away cheaply.
    if (header.empty() || header.size() > longest_header || std::ranges::count_if(header, is_gap) > 14 ||
        (header[0] >= '0' && header[0] <= '9')) {
        return {};
    }
    const std::vector<Meaning>& meanings = meanings_of(kind);
    if (const Meaning* meaning = first_where(meanings,
                                             [name = squashed(header)](const Meaning& each) {
                                                 return squashed(each.id) == name &&
                                                        each.id.find('_') != std::string::npos;
                                             });
        meaning && header.find('/') == std::string_view::npos) {
        return {meaning, meaning->unit};
    }
    for (const Cut& cut : cuts_of(kind == SheetKind::quotes ? std::string(header) : without_per_chip(header))) {
        if (const Meaning* meaning = first_where(meanings, [&](const Meaning& each) { return cut.names(each); })) {
            return {meaning, cut.unit};
        }
    }
    // A unit alone, such as "$/GPU/hr", heads a rental's price.
    if (kind == SheetKind::quotes && header.find('/') != std::string_view::npos && hours_priced(header) &&
        unit_factor(header, "USD/h")) {
        return {with_id(meanings, "hourly_usd"), std::string(header)};
    }
    const Meaning* loosely =
        first_where(meanings, [name = squashed(header)](const Meaning& each) { return contains(each.loose, name); });
    return {loosely, "", loosely != nullptr};
}

std::size_t understood_count(const Strings& row, SheetKind kind) {
    std::set<const Meaning*> found;
    for (std::size_t index = 0; index < std::min<std::size_t>(row.size(), 100); ++index) {
        found.insert(understand(row[index], kind).meaning);
    }
    found.erase(nullptr);
    const bool names_instance = found.size() > 1 && found.contains(with_id(meanings_of(kind), "offer"));
    return found.contains(meanings_of(kind).data()) || names_instance ? found.size() : 0;
}

std::size_t understood_count(const Strings& row) {
    return std::ranges::max(
        mapped(names_of(SheetKind{}), [&](const auto& kind) { return understood_count(row, kind.value); }));
}

bool is_filler(const Meaning& meaning, const std::string& word) {
    return contains(meaning.id.starts_with("peak_") ? vocabulary().rate_fillers : vocabulary().fillers, word);
}

std::string synonym_for(std::string_view field, std::string_view word) {
    const auto found = vocabulary().synonyms.find({std::string(field), squashed(word)});
    return found == vocabulary().synonyms.end() ? "" : found->second;
}

} // namespace ridgepoint
