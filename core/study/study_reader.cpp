// A Study from JSON, with every id checked so that later stages can rely on it.
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/catalog/chip_search.h"
#include "core/study/own_file.h"
#include "core/study/study_file.h"

namespace ridgepoint {
namespace {

constexpr std::string_view examples_folder = "examples/";

void read_shortlist(const Reader& list, const Catalog& catalog, Study& study) {
    for (const Reader& entry : list.items()) {
        entry.allow_keys({"chip", "colour"});
        const auto chip = resolve_chip(catalog, entry["chip"].text());
        if (!chip) {
            entry["chip"].refuse(phrase("is wrong. ") + chip.error().message);
        }
        if (study.has_chip((*chip)->id)) {
            entry["chip"].refuse(say("lists {} a second time", (*chip)->id));
        }
        const auto taken = mapped(study.shortlist, &Shortlisted::colour);
        if (!study.add_chip((*chip)->id)) {
            list.refuse(say("holds more than {} chips", largest_shortlist));
        }
        int& colour = study.shortlist.back().colour;
        colour = entry["colour"].integer_or(colour, {0, largest_shortlist - 1});
        if (contains(taken, colour)) {
            entry["colour"].refuse(phrase("belongs to another chip"));
        }
    }
}

Answers read_answers(const Reader& entry, const Wizard& wizard) {
    Answers answers;
    for (const Reader& answer : entry.members()) {
        if (const Result<> valid = wizard.check(answer.key(), answer.text()); !valid) {
            answer.refuse(phrase("is wrong. ") + valid.error().message);
        }
        answers[answer.key()] = answer.text();
    }
    return answers;
}

Basis read_basis(const Reader& entry, const Catalog& catalog) {
    entry.allow_keys({"precision", "segments", "legacy_may_lead", "unavailable_may_lead", "prices", "providers",
                      "marketplaces", "ratings"});
    Basis basis{.precision = entry["precision"].choice_or(RateBasis::bits16),
                .legacy_may_lead = entry["legacy_may_lead"].flag_or(),
                .unavailable_may_lead = entry["unavailable_may_lead"].flag_or(),
                .prices = {entry["prices"].choice_or(PriceBasis::rent), entry["providers"].texts(),
                           entry["marketplaces"].flag_or()}};
    if (entry["segments"].present()) {
        basis.segments = read_segments(entry["segments"]);
    }
    entry["ratings"].allow_keys(mapped(catalog.classes, &ChipClass::id));
    for (const Reader& chip_class : entry["ratings"].members()) {
        chip_class.allow_keys(all_ids<Rating>());
        for (const Reader& rating : chip_class.members()) {
            basis.ratings[chip_class.key()][*from_id<Rating>(rating.key())] = rating.number(rating_scale);
        }
    }
    return basis;
}

Study read_study(const Reader& root, const Knowledge& knowledge) {

    root.allow_keys({"format", "version", "title", "shortlist", "comparison", "answers", "basis", "weights",
                     "requirements", "workload", "also_train", "costs", "scenarios", "chart", "report", "own",
                     "saved"});
    Study study = empty_study(knowledge);
    study.title = root["title"].text_or(study.title);
    study.own = read_own_data(root["own"], knowledge.catalog);
    Catalog with_own_chips;
    if (!study.own->chips.empty()) {
        with_own_chips = knowledge.catalog;
        lay_over(with_own_chips, study.own->chips);
    }
    const Catalog& catalog = study.own->chips.empty() ? knowledge.catalog : with_own_chips;
    read_shortlist(root["shortlist"], catalog, study);

    const Reader comparison = root["comparison"];
    comparison.allow_keys({"baseline", "differences_only"});
    study.baseline = comparison["baseline"].text_or();
    if (!study.baseline.empty() && !study.has_chip(study.baseline)) {
        comparison["baseline"].refuse(say("names {}, which is not on the shortlist", in_quotes(study.baseline)));
    }
    study.differences_only = comparison["differences_only"].flag_or();

    study.answers = read_answers(root["answers"], knowledge.wizard);
    study.basis = read_basis(root["basis"], knowledge.catalog);
    if (root["weights"].present()) {
        study.priorities.weights = read_weights(root["weights"], knowledge.scoring);
    }
    study.priorities.requirements = read_requirements(root["requirements"], knowledge.catalog, knowledge.metrics);
    study.workload = read_workload(root["workload"], knowledge.estimator.models);
    study.also_train = root["also_train"].flag_or();
    study.costs = read_cost_settings(root["costs"], knowledge.costs, catalog);
    for (const Reader& entry : root["scenarios"].items()) {
        entry.allow_keys({"name", "workload", "costs"});
        if (study.scenarios.size() == most_scenarios) {
            root["scenarios"].refuse(say("holds more than {}", most_scenarios));
        }
        study.scenarios.push_back({entry["name"].text(), read_workload(entry["workload"], knowledge.estimator.models),
                                   read_cost_settings(entry["costs"], knowledge.costs, catalog)});
    }
    study.chart = read_chart(root["chart"], knowledge.metrics);
    study.report = read_report(root["report"], knowledge);
    study.paper = root["report"]["paper"].choice_or(study.paper);
    return study;
}

} // namespace

Result<SavedStudy> saved_from_json(const Knowledge& shipped, std::string_view text, const std::string& name) {
    return guarded([&] {
        const Reader root = study_format.read(text, name);
        return SavedStudy{read_study(root, shipped), read_snapshot(root["saved"])};
    });
}

Result<Study> study_from_json(const Knowledge& shipped, std::string_view text, const std::string& name) {
    return saved_from_json(shipped, text, name).map([](const SavedStudy& saved) { return saved.study; });
}

Result<Study> open_study(const Knowledge& shipped, const std::string& location) {
    return study_text(location).and_then(
        [&](const std::string& text) { return study_from_json(shipped, text, location); });
}

Result<std::string> study_text(const std::string& location) {
    if (!location.starts_with(example_prefix)) {
        return read_text_file(location);
    }
    const std::string name = location.substr(example_prefix.size());
    const Strings names = mapped(list_examples(), &Example::id);
    if (!contains(names, name)) {
        return fail("Unknown example {}. The examples are {}", in_quotes(name), listed(names));
    }
    return std::string(shipped_data().at(fmt::format("{}{}{}", examples_folder, name, study_extension)).text);
}

std::vector<Example> list_examples() {
    const DataFiles files = shipped_data();
    return mapped(Reader::toml(files.at("examples/index.toml"))["examples"].texts(), [&](const std::string& name) {
        const DataFile& file = files.at(fmt::format("{}{}{}", examples_folder, name, study_extension));
        return Example{name, Reader(required(parse_json(file.text, file.name())), file.name())["title"].text()};
    });
}

} // namespace ridgepoint
