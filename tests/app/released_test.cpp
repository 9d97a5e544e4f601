// What was written against a release keeps working. The fixtures were recorded from it, and are never edited.
#include "core/base/lookup.h"
#include "core/io/delimited.h"
#include "core/io/files.h"
#include "core/study/study_file.h"
#include "core/study/user_edits.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"
#include "tests/support/process.h"
#include "ui/shell/page_list.h"

namespace ridgepoint::test {
namespace {

const Strings releases{SOURCE_DIR "/tests/fixtures/released-1.0", SOURCE_DIR "/tests/fixtures/released-43c1400"};

Node json_file(const std::string& path) {
    return required(parse_json(required(read_file(path)), path));
}

Reader recorded(const std::string& folder) {
    return {json_file(folder + "/interface.json"), "interface.json"};
}

/// Every key's path. The items of a list share one, and so do the members of all facts.
void gather_keys(const Node& node, const std::string& path, Strings& keys) {
    for (const Node& item : node.items()) {
        gather_keys(item, path, keys);
    }
    for (const Member& member : node.members()) {
        add_once(keys, path + "/" + member.key);
        gather_keys(member.value, path + "/" + (path == "/facts" ? "*" : member.key), keys);
    }
}

Strings missing_from(const Strings& present, const Reader& released) {
    Strings missing = split(released.text(), ' ');
    std::erase_if(missing, [&](const std::string& name) { return contains(present, name); });
    return missing;
}

/// The paths of the values of `saved` that `again` lacks or has changed.
Strings lost(const Node& saved, const Node* again, const std::string& path) {
    if (!again || again->kind() != saved.kind() || again->number() != saved.number() || again->text() != saved.text() ||
        again->items().size() != saved.items().size()) {
        return {path};
    }
    Strings paths;
    for (std::size_t index = 0; index < saved.items().size(); ++index) {
        append(paths, lost(saved.items()[index], &again->items()[index], fmt::format("{}/{}", path, index)));
    }
    for (const Member& member : saved.members()) {
        append(paths, lost(member.value, again->find(member.key), path + "/" + member.key));
    }
    return paths;
}

/// What a saved example of format 1 says, under the keys that hold it now.
Node in_format_2(const Node& old) {
    const auto without = [](const Node& node, const Strings& keys) {
        Node rest = Node::object();
        for (const Member& member : node.members()) {
            if (!contains(keys, member.key)) {
                rest.add(member.key, member.value);
            }
        }
        return rest;
    };
    const Node& basis = *old.find("basis");
    const Node& costs = *old.find("costs");
    const Node& workload = *old.find("workload");
    const bool bought = costs.find("acquire")->text() == "own" || basis.find("prices")->text() == "own";
    const Node* years = costs.find("inputs")->find("years");

    Node now = without(old, {"version", "basis", "costs", "requirements", "workload", "also_train"});
    now.add("basis", without(basis, {"segments", "prices", "providers", "marketplaces"}));
    now.add("requirements", without(*old.find("requirements"), {"obtain", "cloud"}));
    Node kept_costs = without(costs, {"acquire", "region", "quotes", "inputs"});
    kept_costs.add("inputs", without(*costs.find("inputs"), {"years"}));
    now.add("costs", kept_costs);
    now.add("procurement", Node::object({{"years", years ? *years : Node(3)},
                                         {"ways", Strings{bought ? "buy" : "on_demand"}},
                                         {"providers", *basis.find("providers")},
                                         {"marketplaces", *basis.find("marketplaces")},
                                         {"segments", *basis.find("segments")},
                                         {"quotes", *costs.find("quotes")}}));

    const std::map<std::string, Strings> keys_in_use{
        {"serving",
         {"model", "kv_precision", "engine", "input_tokens", "output_tokens", "requests_per_s", "ttft_ms", "tpot_ms"}},
        {"training", {"model", "training_tokens", "sequence_length", "deadline_days"}},
        {"vision", {"vision_model", "inferences_per_s", "latency_ms"}}};
    Node workloads = Node::list();
    if (const auto own = keys_in_use.find(workload.find("kind")->text()); own != keys_in_use.end()) {
        Node entry = Node::object();
        Strings keys = own->second;
        append(keys, {"kind", "precision", "headroom", "spares"});
        for (const std::string& key : keys) {
            entry.add(key == "vision_model" ? "model" : key, *workload.find(key));
        }
        workloads.push(entry);
    }
    now.add("workloads", workloads);
    return now;
}

/// The same from format 2. No example had a utilisation, or a quote for a rental.
Node in_format_3(Node study) {
    Node counts = Node::object();
    Node offers = Node::list();
    for (const Member& quote : study.find("procurement")->find("quotes")->members()) {
        const Node& count = *quote.value.find("count");
        counts.add(quote.key, count);
        if (quote.value.find("purchase_usd")->kind() == Node::Kind::null) {
            continue;
        }
        Node offer = Node::object(
            {{"way", "buy"}, {"chip", quote.key}, {"chips", count}, {"usd", *quote.value.find("purchase_usd")}});
        if (const Node* high = quote.value.find("purchase_high_usd");
            high != nullptr && high->kind() != Node::Kind::null) {
            offer.add("usd_high", *high);
        }
        offers.push(offer);
    }
    if (!offers.items().empty()) {
        study.add("offers", offers);
        study.add("fleets", Node::object({{"chips", counts}}));
    }
    study.remove("version");
    study.find("procurement")->remove("quotes");
    std::erase_if(study.find("saved")->find("figures")->items(), [](const Node& figure) {
        return contains(Strings{"default/utilisation_percent", "default/peak_to_average"}, figure.find("id")->text());
    });
    return study;
}

} // namespace

TEST_CASE("Every released command keeps its flags") {
    const std::string folder = GENERATE(from_range(releases));
    for (const Reader& command : not_empty(recorded(folder)["flags"].members())) {
        Strings arguments = split(command.key() + " --help", ' ');
        std::erase(arguments, "");
        INFO(command.key());
        const std::string help = replaced(replaced(ridgepoint(arguments).out, ",", " "), "\n", " ");
        CHECK_THAT(missing_from(split(help, ' '), command), Catch::Matchers::Equals(Strings{}));
    }
}

TEST_CASE("Every released run keeps its exit status, JSON keys and CSV columns") {
    const std::string folder = GENERATE(from_range(releases));
    const Scratch scratch;
    for (const Reader& entry : recorded(folder)["runs"].items()) {
        const auto in_format = [&](const std::string& format) {
            return ridgepoint(
                mapped(split(entry["arguments"].text() + " --format " + format, ' '), [&](const std::string& word) {
                    return replaced(replaced(word, "{in}", folder), "{out}", scratch.path("."));
                }));
        };
        INFO(entry["arguments"].text());
        const Outcome json = in_format("json");
        CHECK(json.status == entry["status"].integer({0, 2}));
        if (entry["json"].present()) {
            Strings keys;
            gather_keys(required(parse_json(json.out, "output")), "", keys);
            CHECK_THAT(missing_from(keys, entry["json"]), Catch::Matchers::Equals(Strings{}));
            // New columns come last, so that a script that counts columns keeps working too.
            const std::string columns = split(in_format("csv").out, '\n').front() + ",";
            CHECK(columns.substr(0, entry["csv"].text().size() + 1) == entry["csv"].text() + ",");
        }
    }
}

TEST_CASE("Every released name is still known") {
    const std::string folder = GENERATE(from_range(releases));
    const ModelLibrary& models = reference()->estimator.models;
    const std::map<std::string, Strings> present{{"examples", mapped(list_examples(), &Example::id)},
                                                 {"chips", mapped(catalog().chips, &Chip::id)},
                                                 {"models", mapped(models.language, &Model::id)},
                                                 {"vision_models", mapped(models.tasks, &TaskModel::id)},
                                                 {"pages", mapped(ui::page_list(), &ui::PageEntry::id)},
                                                 {"charts", all_ids<ChartKind>()},
                                                 {"outlines", mapped(starting_outlines(), &StartingOutline::id)}};
    for (const Reader& names : not_empty(recorded(folder)["names"].members())) {
        CHECK_THAT(missing_from(present.at(names.key()), names), Catch::Matchers::Equals(Strings{}));
    }
}

TEST_CASE("Every example as it was saved by a release opens whole") {
    const std::string folder = GENERATE(from_range(releases));
    for (const std::string& name : split(recorded(folder)["names"]["examples"].text(), ' ')) {
        const std::string path = fmt::format("{}/{}.ridgepoint", folder, name);
        const SavedStudy saved = required(open_saved(*reference(), path));
        const Node again = required(parse_json(study_to_json(saved.study, saved.snapshot), name));
        const Node stored = json_file(path);
        CHECK_THAT(
            lost(in_format_3(stored.find("version")->number() == 1 ? in_format_2(stored) : stored), &again, name),
            Catch::Matchers::Equals(Strings{}));
    }
}

} // namespace ridgepoint::test
