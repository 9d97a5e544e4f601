#include "core/study/snapshot.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/translation.h"
#include "core/io/reader.h"
#include "core/metrics/hourly_price.h"

namespace ridgepoint {
namespace {

using Entries = std::vector<Snapshot::Entry>;

/// Only a choice among ids, and the stand-in for a missing vendor, are ever translated.
std::string exact_value(const Catalog& catalog, Field field, const Fact& fact) {
    if (fact.assumed) {
        return "assumed";
    }
    return choices_for(catalog, field).empty() ? "" : fact.text;
}

void add_figures(const StudyResults& results, const Chip& chip, Entries& entries) {
    const auto add = [&](const std::string& id, std::string_view label, const std::string& value,
                         const std::string& exact = {}) {
        entries.push_back({chip.id + "/" + id, fmt::format("{}: {}", chip.short_name, in_sentence(std::string(label))),
                           value, exact});
    };
    for (const FieldInfo& info : all_fields()) {
        if (const Fact* fact = chip.fact(info.field)) {
            add(std::string(info.id), info.label, results.catalog().describe(info.field, *fact),
                exact_value(results.catalog(), info.field, *fact));
        }
    }
    for (const Pricing each : pricing::listed) {
        const bool is_bought = each == pricing::purchase;
        const SharedOffer offer =
            is_bought ? cheapest_system(results.costs(), chip) : lowest_offer(results.costs(), chip, each);
        if (offer && !(is_bought ? offer->id : offer->source).empty()) {
            add(id_of(each), say("Lowest price, {}", lower(label_of(each))),
                fmt::format("${} ({})", format_exact(std::round(*offer->chip_usd() * 1e4) / 1e4),
                            is_bought ? offer->name : offer->provider));
        }
    }
}

void add_plan(const Plan& plan, const CostSettings& costs, Entries& entries) {
    entries.push_back({"plan/total", phrase("The plan's total"), costs.price(plan.total())});
    for (std::size_t index = 0; index < plan.workloads.size(); ++index) {
        if (const Option* option = plan.workloads[index].priced(); option != nullptr) {
            entries.push_back(
                {fmt::format("plan/{}", index), plan.workloads[index].name, costs.price(option->total())});
        }
    }
}

Entries leader_entries(const StudyResults& results) {
    // The whole market's best may change with any chip of the catalog, so only a shortlist's is recorded.
    const Chip* leader = results.shortlist.empty() ? nullptr : results.leader();
    const Option* best = results.shortlist.empty() ? nullptr : results.shown().recommended();
    const std::string api = best != nullptr && best->api() != nullptr ? best->provider() : "";
    Entries entries{{"leader", phrase("Recommendation"), api.empty() ? phrase("None") : say("{}'s API", api), "none"}};
    if (leader) {
        entries.front() = {"leader", phrase("Recommendation"), leader->short_name, leader->id, true};
    }
    if (results.has_fleets()) {
        entries.push_back(
            {"api", phrase("Hosted API"), api.empty() ? phrase("None") : api, api.empty() ? "none" : api});
    }
    return entries;
}

Entries results_of(const StudyResults& results) {
    if (results.awaits_plan()) {
        return {};
    }
    const WorkloadPlan& shown = results.shown();
    Entries entries = leader_entries(results);
    if (results.plan->is_priced()) {
        add_plan(*results.plan, results.study.costs, entries);
    }
    for (const Option* option : shown.best_per_chip()) {
        if (results.has_fleets() && option->count > 0 && results.study.has_chip(option->chip->id)) {
            const Chip& chip = *option->chip;
            entries.push_back({chip.id + "/count", say("{}: fleet", chip.short_name), counted(option->count, "chip"),
                               format_exact(option->count)});
            entries.push_back(
                {chip.id + "/cost",
                 shown.model.runs() ? say("{}: cost of a run", chip.short_name)
                                    : say("{}: cost a year", chip.short_name),
                 option->cost ? results.study.costs.price(shown.cost_of(*option)) : phrase("Price needed"),
                 option->cost ? "" : "unpriced"});
        }
    }
    for (const Scorecard& card : results.scores) {
        entries.push_back(
            {card.chip->id + "/score", say("{}: score", card.chip->short_name), format_score(card.score)});
    }
    return entries;
}

std::string digits_of(std::string text) {
    std::erase_if(text, [](char c) { return c < '0' || c > '9'; });
    return text;
}

bool is_same(const Snapshot::Entry& saved, const Snapshot::Entry& today) {
    if (today.exact.empty() || (today.is_name && saved.exact.empty())) {
        return saved.value == today.value;
    }
    // A record from version 1.0 has only words, in whatever language it was saved.
    return saved.exact.empty() ? digits_of(saved.value) == digits_of(today.value) : saved.exact == today.exact;
}

std::vector<Drift::Line> side_by_side(const Entries& saved, const Entries& today) {
    std::vector<Drift::Line> lines = mapped(saved, [&](const Snapshot::Entry& entry) -> Drift::Line {
        const Snapshot::Entry* now = with_id(today, entry.id);
        if (!now) {
            return {entry.label, entry.value, std::string(unknown_mark)};
        }
        const bool same = is_same(entry, *now);
        return {now->label, same ? now->value : entry.value, now->value, !same};
    });
    for (const Snapshot::Entry& entry : today) {
        if (with_id(saved, entry.id) == nullptr) {
            lines.push_back({entry.label, std::string(unknown_mark), entry.value});
        }
    }
    return lines;
}

} // namespace

Snapshot snapshot_of(const StudyResults& results) {
    Snapshot snapshot{results.catalog().as_of, results_of(results)};
    for (const Chip* chip : results.shortlist) {
        add_figures(results, *chip, snapshot.figures);
    }
    for (const CostInput& input : results.reference->costs.inputs) {
        if (results.has_fleets() && !results.study.costs.inputs.contains(input.id)) {
            snapshot.figures.push_back({"default/" + input.id, say("Default: {}", in_sentence(input.label)),
                                        format_exact(results.costs().input(input.id))});
        }
    }
    return snapshot;
}

Snapshot read_snapshot(const Reader& entry) {
    entry.allow_keys({"data_as_of", "results", "figures"});
    const auto read_entry = [](const Reader& item) {
        item.allow_keys({"id", "label", "value", "exact"});
        return Snapshot::Entry{item["id"].text(), item["label"].text(), item["value"].text(), item["exact"].text_or()};
    };
    return {entry["data_as_of"].text_or(), mapped(entry["results"].items(), read_entry),
            mapped(entry["figures"].items(), read_entry)};
}

Node to_node(const Snapshot& snapshot) {
    const auto entry_node = [](const Snapshot::Entry& entry) {
        Node node = Node::object({{"id", entry.id}, {"label", entry.label}, {"value", entry.value}});
        if (!entry.exact.empty()) {
            node.add("exact", entry.exact);
        }
        return node;
    };
    return Node::object({{"data_as_of", snapshot.data_as_of},
                         {"results", mapped(snapshot.results, entry_node)},
                         {"figures", mapped(snapshot.figures, entry_node)}});
}

bool Drift::results_differ() const {
    return std::ranges::any_of(results, &Line::changed);
}

Drift drift_between(const Snapshot& saved, const Snapshot& today) {
    if (saved.results.empty()) {
        return {};
    }
    // An older record holds fewer results, and its silence is no change.
    Entries results = today.results;
    std::erase_if(results, [&](const Snapshot::Entry& entry) { return with_id(saved.results, entry.id) == nullptr; });
    Drift drift{saved.data_as_of, side_by_side(saved.results, results), side_by_side(saved.figures, today.figures)};
    std::erase_if(drift.figures, std::not_fn(&Drift::Line::changed));
    return drift;
}

} // namespace ridgepoint
