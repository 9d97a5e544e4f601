// A Study as JSON.
#include "core/base/lookup.h"
#include "core/study/offers_file.h"
#include "core/study/prices_file.h"
#include "core/study/study_file.h"
#include "core/study/user_file.h"

namespace ridgepoint {
namespace {

Node to_node(const Basis& basis) {
    Node ratings = Node::object();
    for (const auto& [class_id, own] : basis.ratings) {
        Node entry = Node::object();
        for (const auto& [rating, value] : own) {
            entry.add(id_of(rating), value);
        }
        ratings.add(class_id, entry);
    }
    return Node::object({{"precision", id_of(basis.precision)},

                         {"legacy_may_lead", basis.legacy_may_lead},
                         {"unavailable_may_lead", basis.unavailable_may_lead},
                         {"any_supply_in_scores", basis.any_supply_in_scores},
                         {"ratings", ratings}});
}

Node to_node(const TypedFleets& fleets) {
    Node node = Node::object({{"chips", object_of(fleets.chips)}});
    write_load(fleets.load, node);
    return node;
}

Node list_of(const std::vector<Workload>& workloads) {
    return mapped(workloads, [](const Workload& workload) { return to_node(workload); });
}

} // namespace

std::string study_to_json(const Study& study, const Snapshot& snapshot) {
    const auto shortlist = mapped(study.shortlist, [](const Shortlisted& entry) {
        return Node::object({{"chip", entry.id}, {"colour", entry.colour}});
    });
    const auto scenarios = mapped(study.scenarios, [&](const Scenario& scenario) {
        Node node = Node::object({{"name", scenario.name},
                                  {"workloads", list_of(scenario.workloads)},
                                  {"fleets", to_node(scenario.fleets)},
                                  {"procurement", to_node(scenario.procurement)},
                                  {"costs", to_node(scenario.costs)}});
        if (*scenario.offers != study.own->offers) {
            node.add("offers", to_node(*scenario.offers));
        }
        return node;
    });
    Node report = to_node(study.report);
    report.add("paper", id_of(study.paper));
    Node root = Node::object({
        {"format", study_format.id},
        {"version", study_format.version},
        {"title", study.title},
        {"shortlist", shortlist},
        {"comparison", Node::object({{"baseline", study.baseline}, {"differences_only", study.differences_only}})},
        {"answers", object_of(study.answers)},
        {"basis", to_node(study.basis)},
        {"weights", object_of(study.priorities.weights)},
        {"requirements", to_node(study.priorities.requirements)},
        {"workloads", list_of(study.workloads)},
        {"shown_workload", study.shown},
        {"fleets", to_node(study.fleets)},
        {"procurement", to_node(study.procurement)},
        {"costs", to_node(study.costs)},
        {"scenarios", scenarios},
        {"chart", to_node(study.chart)},
        {"report", report},
    });
    root.add("offers", to_node(study.own->offers));
    root.add("own", to_node(*study.own));
    if (!study.prices->empty()) {
        root.add("prices", to_node(*study.prices));
    }
    if (!snapshot.results.empty()) {
        root.add("saved", to_node(snapshot));
    }
    return to_json(root);
}

Result<> save_study(const StudyResults& results, const std::string& path) {
    return write_if_readable(path, study_to_json(results.study, snapshot_of(results)));
}

} // namespace ridgepoint
