// A Study from JSON, with every id checked so that later stages can rely on it.
#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/catalog/chip_search.h"
#include "core/io/files.h"
#include "core/planning/result/plan.h"
#include "core/study/migration/migration.h"
#include "core/study/offers_file.h"
#include "core/study/prices_file.h"
#include "core/study/study_file.h"
#include "core/study/user_file.h"

namespace ridgepoint {
namespace {

constexpr std::string_view examples_folder = "examples/";

void read_shortlist(const Reader& list, const Catalog& catalog, Study& study) {
    for (const Reader& entry : list.items()) {
        entry.allow_keys({"chip", "colour"});
        const auto chip = resolve_chip(catalog, entry["chip"].text());
        if (!chip) {
            entry["chip"].refuse(say("is wrong. {}", chip.error().message));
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
            answer.refuse(say("is wrong. {}", valid.error().message));
        }
        answers[answer.key()] = answer.text();
    }
    return answers;
}

Basis read_basis(const Reader& entry, const Catalog& catalog) {
    entry.allow_keys({"precision", "legacy_may_lead", "unavailable_may_lead", "ratings", "any_supply_in_scores"});
    Basis basis{.precision = entry["precision"].choice_or(RateBasis::bits16),
                .legacy_may_lead = entry["legacy_may_lead"].flag_or(),
                .unavailable_may_lead = entry["unavailable_may_lead"].flag_or(),
                .any_supply_in_scores = entry["any_supply_in_scores"].flag_or()};
    entry["ratings"].allow_keys(mapped(catalog.classes, &ChipClass::id));
    for (const Reader& chip_class : entry["ratings"].members()) {
        chip_class.allow_keys(all_ids<Rating>());
        for (const Reader& rating : chip_class.members()) {
            basis.ratings[chip_class.key()][*from_id<Rating>(rating.key())] = rating.number(rating_scale);
        }
    }
    return basis;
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

/// Tells of the defaults that would otherwise pass for the user's own figures.
void note_defaults(const Reader& root, const Study& study, Strings& notices) {
    const Strings names = workload_names(study.workloads);
    for (std::size_t index = 0; index < root["workloads"].size(); ++index) {
        const Workload& workload = study.workloads.at(index);
        for (const char* id : {"requests_per_s", "items_per_s", "inferences_per_s", "training_tokens"}) {
            if (workload.uses(id) && !root["workloads"].item(index)[id].present()) {
                notices.push_back(say("The workload {} gives no {}, so it is taken as {}.", in_quotes(names[index]), id,
                                      format_exact(*workload.number(id))));
            }
        }
    }
    if (study.costs.lacks_rate()) {
        notices.push_back(say("The study gives no exchange rate (costs.per_usd) for {}, so its costs stay in dollars.",
                              in_quotes(study.costs.currency)));
    }
}

TypedFleets read_fleets(const Reader& entry, const Catalog& catalog) {
    entry.allow_keys({"chips", "traffic", "growth_per_year", "burst_factor"});
    TypedFleets fleets{.load = read_load(entry)};
    for (const Reader& count : entry["chips"].members()) {
        if (!catalog.chip(count.key())) {
            count.refuse(phrase("is not a chip's id"));
        }
        fleets.chips[count.key()] = count.number(offer_sizes, true);
    }
    return fleets;
}

/// The parts that a study and its scenarios both have.
Scenario read_scenario(const Reader& entry, const Catalog& catalog, const ReferenceData& reference) {
    const Reader workloads = entry["workloads"];
    if (workloads.size() > most_workloads) {
        workloads.refuse(say("holds {}, and a study may have {}", workloads.size(), most_workloads));
    }
    return {.workloads = mapped(workloads.items(),
                                [&](const Reader& item) { return read_workload(item, reference.estimator.models); }),
            .fleets = read_fleets(entry["fleets"], catalog),
            .procurement = read_procurement(entry["procurement"], catalog, reference.market),
            .costs = read_cost_settings(entry["costs"], reference.costs, catalog),
            .offers = read_offers(entry["offers"], catalog)};
}

SavedStudy read_study(const Reader& file, const ReferenceData& reference) {
    Strings notices;
    const Reader root = without_old_keys(file);
    root.allow_keys({"format",  "version",      "title",     "shortlist",      "comparison",  "answers", "basis",
                     "weights", "requirements", "workloads", "shown_workload", "procurement", "fleets",  "offers",
                     "costs",   "scenarios",    "chart",     "report",         "own",         "saved",   "prices"});
    Study study = empty_study(reference);
    study.title = root["title"].text_or(study.title);
    study.own = read_user_data(root["own"], reference.catalog);
    study.prices = read_price_updates(root["prices"], reference.catalog);
    Catalog with_own_chips;
    if (!study.own->chips.empty()) {
        with_own_chips = reference.catalog;
        lay_over(with_own_chips, study.own->chips);
    }
    const Catalog& catalog = study.own->chips.empty() ? reference.catalog : with_own_chips;
    read_shortlist(root["shortlist"], catalog, study);

    const Reader comparison = root["comparison"];
    comparison.allow_keys({"baseline", "differences_only"});
    study.baseline = comparison["baseline"].text_or();
    if (!study.baseline.empty() && !study.has_chip(study.baseline)) {
        comparison["baseline"].refuse(say("names {}, which is not on the shortlist", in_quotes(study.baseline)));
    }
    study.differences_only = comparison["differences_only"].flag_or();

    study.answers = read_answers(root["answers"], reference.wizard);
    study.basis = read_basis(root["basis"], reference.catalog);
    if (root["weights"].present()) {
        study.priorities.weights = read_weights(root["weights"], reference.scoring);
    }
    study.priorities.requirements = read_requirements(root["requirements"], reference.catalog, reference.metrics);
    const Scenario current = read_scenario(root, catalog, reference);
    study.costs = current.costs;
    study.shown = static_cast<std::size_t>(root["shown_workload"].integer_or(0, {0, most_workloads - 1}));
    study = study.in(current);
    for (const Reader& entry : root["scenarios"].items()) {
        entry.allow_keys({"name", "workloads", "fleets", "procurement", "costs", "offers"});
        if (study.scenarios.size() == most_scenarios) {
            root["scenarios"].refuse(say("holds more than {}", most_scenarios));
        }
        Scenario& scenario = study.scenarios.emplace_back(read_scenario(entry, catalog, reference));
        scenario.name = entry["name"].text();
        scenario.offers = entry["offers"].present() ? scenario.offers : current.offers;
    }
    carry_over(file, catalog, reference, study, notices);
    note_defaults(root, study, notices);
    study.chart = read_chart(root["chart"], reference.metrics);
    study.report = read_report(root["report"], reference);
    study.paper = root["report"]["paper"].choice_or(study.paper);
    return {std::move(study), read_snapshot(root["saved"]), std::move(notices)};
}

} // namespace

Result<SavedStudy> saved_from_json(const ReferenceData& shipped, std::string_view text, const std::string& name) {
    return guarded([&] { return read_study(study_format.read(text, name), shipped); });
}

Result<Study> study_from_json(const ReferenceData& shipped, std::string_view text, const std::string& name) {
    return saved_from_json(shipped, text, name).map([](const SavedStudy& saved) { return saved.study; });
}

Result<SavedStudy> open_saved(const ReferenceData& shipped, const std::string& location) {
    return study_text(location).and_then(
        [&](const std::string& text) { return saved_from_json(shipped, text, location); });
}

Result<Study> open_study(const ReferenceData& shipped, const std::string& location) {
    return open_saved(shipped, location).map([](const SavedStudy& saved) { return saved.study; });
}

std::vector<Example> list_examples() {
    const DataFiles files = shipped_data();
    return mapped(Reader::toml(files.at("examples/index.toml"))["example"].items(), [&](const Reader& entry) {
        const std::string name = entry["id"].text();
        const DataFile& file = files.at(fmt::format("{}{}{}", examples_folder, name, study_extension));
        return Example{name, Reader(required(parse_json(file.text, file.name())), file.name())["title"].text(),
                       entry["detail"].text()};
    });
}

} // namespace ridgepoint
