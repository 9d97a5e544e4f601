#include "core/study/migration/migration.h"

#include "core/study/migration/version_1.h"
#include "core/study/migration/version_2.h"

namespace ridgepoint {
namespace {

/// Calls `edit` on the member, or on each of its items if it is a list.
void edit_each(Node& node, std::string_view key, const std::function<void(Node&)>& edit) {
    if (Node* member = node.find(key)) {
        member->kind() == Node::Kind::list ? static_cast<void>(std::ranges::for_each(member->items(), edit))
                                           : edit(*member);
    }
}

void drop(Node& node, std::string_view key, std::initializer_list<std::string_view> old_keys) {
    edit_each(node, key, [&](Node& member) {
        std::ranges::for_each(old_keys, [&](std::string_view old) { member.remove(old); });
    });
}

void rename_metrics(Node& entry) {
    static const std::map<std::string, std::string> renamed{{"whole_token_cost", "usd_per_million_tokens"},
                                                            {"vision_rate", "item_rate"},
                                                            {"vision_latency_ms", "item_latency_ms"}};
    for (const char* key : {"metric", "against"}) {
        if (Node* id = entry.find(key); id != nullptr && renamed.contains(id->text())) {
            *id = renamed.at(id->text());
        }
    }
}

void drop_old_defaults(Node& snapshot) {
    if (Node* figures = snapshot.find("figures")) {
        std::erase_if(figures->items(), [](const Node& figure) {
            const Node* id = figure.find("id");
            return id != nullptr &&
                   (id->text() == "default/utilisation_percent" || id->text() == "default/peak_to_average");
        });
    }
}

/// The parts that a study and its scenarios both have.
void update_scenario(Node& scenario, bool is_old) {
    scenario.remove("workload");
    drop(scenario, "procurement", {"quotes"});
    drop(scenario, "costs", {"quotes", "acquire", "region"});
    edit_each(scenario, "costs", [](Node& costs) {
        drop(costs, "inputs", {"years", "rack_kw", "utilisation_percent", "peak_to_average"});
    });
    edit_each(scenario, "workloads", [is_old](Node& workload) { update_workload(workload, is_old); });
}

} // namespace

Reader without_old_keys(const Reader& file) {
    return file.edited([is_old = file["version"].number() < 3](Node& root) {
        root.remove("also_train");
        drop(root, "basis", {"segments", "prices", "providers", "marketplaces"});
        drop(root, "requirements", {"obtain", "cloud"});
        update_scenario(root, is_old);
        edit_each(root, "scenarios", [is_old](Node& scenario) { update_scenario(scenario, is_old); });
        edit_each(root, "own", [](Node& own) { drop(own, "chips", {"prices"}); });
        edit_each(root, "requirements", [](Node& requirements) { edit_each(requirements, "limits", rename_metrics); });
        edit_each(root, "chart", rename_metrics);
        edit_each(root, "saved", drop_old_defaults);
        edit_each(root, "report", [](Node& report) {
            for (const char* list : {"sections", "slides"}) {
                edit_each(report, list, [](Node& section) { edit_each(section, "chart", rename_metrics); });
            }
        });
    });
}

void carry_over(const Reader& file, const Catalog& catalog, const ReferenceData& reference, Study& study,
                Strings& notices) {
    UserData own = *study.own;
    own.offers.clear();
    carry_over_prices(file["own"], own);
    const Version1 version_1(file, catalog, reference, notices);
    const auto migrate = [&](const Reader& entry, Scenario& scenario) {
        version_1.migrate(entry, scenario);
        scenario.offers.edit([&](std::vector<Offer>& offers) { append(offers, own.offers); });
        migrate_quotes(entry, catalog, reference.estimator, scenario, notices);
        migrate_load(entry["costs"]["inputs"], scenario, notices);
    };
    Scenario current = study.as_scenario("");
    migrate(file, current);
    for (std::size_t index = 0; index < study.scenarios.size(); ++index) {
        migrate(file["scenarios"].item(index), study.scenarios[index]);
    }
    own.offers = *current.offers;
    study.own = std::move(own);
    study = study.in(current);
    version_1.migrate(study);
}

void carry_over_prices(const Reader& own, UserData& data) {
    for (const Reader& chip : own["chips"].items()) {
        append(data.offers, offers_from_prices(chip));
    }
    if (data.offers.size() > most_own_offers) {
        own["chips"].refuse(say("holds more than the limit of {}", counted(most_own_offers, "offer")));
    }
    data.tidy();
}

} // namespace ridgepoint
