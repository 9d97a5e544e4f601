#include "core/study/user_file.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/catalog/chip_reader.h"
#include "core/io/files.h"
#include "core/study/file_format.h"
#include "core/study/migration/migration.h"
#include "core/study/offers_file.h"

#include <set>

namespace ridgepoint {
namespace {

constexpr FileFormat library_format{"ridgepoint-library", "library", 2};

/// A bare value, or an object where there is more to say.
Fact read_fact(const Reader& entry, const FieldInfo& info, const Catalog& catalog) {
    if (entry.kind() != Node::Kind::object) {
        return read_value(entry, info, catalog);
    }
    entry.allow_keys({"value", "note", "estimate"});
    Fact fact = read_value(entry["value"], info, catalog);
    fact.note = entry["note"].text_up_to(longest_own_text);
    fact.estimate = entry["estimate"].flag_or();
    return fact;
}

OwnChip read_own_chip(const Reader& entry, const Catalog& shipped) {
    entry.allow_keys({"id", "like", "note", "link", "facts"});
    OwnChip chip{entry["id"].text_up_to(longest_own_text), entry["like"].text_or(),
                 entry["note"].text_up_to(longest_own_text), entry["link"].text_up_to(longest_own_text)};
    if (chip.id.empty()) {
        entry["id"].refuse(phrase("is missing"));
    }
    if (!chip.like.empty() && !shipped.chip(chip.like)) {
        entry["like"].refuse(say("names {}, which is not in the catalog", in_quotes(chip.like)));
    }
    for (const Reader& member : entry["facts"].members()) {
        const FieldInfo& info = field_named(member);
        chip.facts[info.field] = read_fact(member, info, shipped);
    }
    if (shipped.chip(chip.id) == nullptr && !chip.facts.contains(Field::name)) {
        entry["facts"]["name"].refuse(phrase("is missing"));
    }
    return chip;
}

OwnRun read_run(const Reader& entry) {
    entry.allow_keys({"kind", "cells"});
    const std::string kind = entry["kind"].one_of({runs_id(WorkKind::serving), runs_id(WorkKind::training)});
    OwnRun run{kind == runs_id(WorkKind::serving) ? WorkKind::serving : WorkKind::training};
    entry["cells"].allow_keys(run_columns(run.kind));
    run.cells["chip_id"] = entry["cells"]["chip_id"].text();
    for (const Reader& cell : entry["cells"].members()) {
        run.cells[cell.key()] = cell.text_up_to(longest_own_text);
    }
    return run;
}

void add_if_said(Node& node, const char* key, const std::string& text) {
    if (!text.empty()) {
        node.add(key, text);
    }
}

Node chip_node(const OwnChip& chip) {
    Node node = Node::object({{"id", chip.id}});
    add_if_said(node, "like", chip.like);
    add_if_said(node, "note", chip.note);
    add_if_said(node, "link", chip.link);
    Node facts = Node::object();
    for (const auto& [field, fact] : chip.facts) {
        Node value = info_of(field).numeric() ? Node(fact.number) : Node(fact.text);
        if (fact.estimate || !fact.note.empty()) {
            value = Node::object({{"value", value}, {"note", fact.note}, {"estimate", fact.estimate}});
        }
        facts.add(std::string(info_of(field).id), std::move(value));
    }
    node.add("facts", std::move(facts));
    return node;
}

Node run_node(const OwnRun& run) {
    return Node::object({{"kind", runs_id(run.kind)}, {"cells", object_of(run.cells)}});
}

} // namespace

UserData read_user_data(const Reader& entry, const Catalog& shipped) {
    entry.allow_keys({"chips", "measurements", "correct_estimates"});
    const auto items = [&](const char* key, std::size_t most, const char* noun) {
        if (entry[key].size() > most) {
            entry[key].refuse(say("holds more than the limit of {}", counted(static_cast<double>(most), noun)));
        }
        return entry[key].items();
    };
    UserData data{.correct_estimates = entry["correct_estimates"].flag_or(true)};
    std::set<std::string> ids;
    for (const Reader& item : items("chips", most_own_chips, "chip")) {
        if (!ids.insert(data.chips.emplace_back(read_own_chip(item, shipped)).id).second) {
            item["id"].refuse(phrase("is used twice"));
        }
    }
    for (const Reader& item : items("measurements", most_own_runs, "measurement")) {
        const std::string& id = data.runs.emplace_back(read_run(item)).cells.at("chip_id");
        if (!ids.contains(id) && !shipped.chip(id)) {
            item["cells"]["chip_id"].refuse(phrase("is not a chip's id"));
        }
    }
    return data;
}

Node to_node(const UserData& data) {
    Node node = Node::object({{"correct_estimates", data.correct_estimates}});
    node.add("chips", mapped(data.chips, chip_node));
    node.add("measurements", mapped(data.runs, run_node));
    return node;
}

Result<UserData> open_library(const Catalog& shipped, const std::string& path) {
    return guarded([&] {
        if (!file_exists(path)) {
            return UserData{};
        }
        const Reader root = library_format.read(required(read_text_file(path)), path);
        root.allow_keys({"format", "version", "own", "offers"});
        UserData library = read_user_data(without_old_keys(root)["own"], shipped);
        Catalog catalog = shipped;
        lay_over(catalog, library.chips);
        library.offers = read_offers(root["offers"], catalog);
        carry_over_prices(root["own"], library);
        return library;
    });
}

Result<> save_library(const UserData& library, const std::string& path) {
    Node root = library_format.start();
    root.add("own", to_node(library));
    root.add("offers", to_node(library.offers));
    return write_if_readable(path, to_json(root));
}

} // namespace ridgepoint
