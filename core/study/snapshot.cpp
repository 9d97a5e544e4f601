#include "core/study/snapshot.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/base/reader.h"
#include "core/base/translation.h"

namespace ridgepoint {
namespace {

using Entries = std::vector<Snapshot::Entry>;

void add_figures(const Findings& findings, const Chip& chip, Entries& entries) {
    const auto add = [&](const std::string& id, std::string_view label, const std::string& value) {
        entries.push_back(
            {chip.id + "/" + id, fmt::format("{}: {}", chip.short_name, in_sentence(std::string(label))), value});
    };
    for (const FieldInfo& info : all_fields()) {
        if (const Fact* fact = chip.fact(info.field)) {
            add(std::string(info.id), info.label, findings.catalog().describe(info.field, *fact));
        }
    }
    for (const auto& kind : names_of(PriceKind{})) {
        const auto offers = allowed_offers(findings.catalog(), chip, findings.study.basis.prices, kind.value);
        if (!offers.empty()) {
            add(id_of(kind.value), phrase("Lowest price, ") + lower(kind.label),
                fmt::format("${} ({})", format_exact(offers.front()->usd), offers.front()->provider));
        }
    }
}

Entries results_of(const Findings& findings) {
    const Chip* leader = findings.verdict().leader;
    Entries entries{{"leader", phrase("Recommendation"), leader ? leader->short_name : phrase("None")}};
    const Decision& decision = findings.appraisal->decision;
    for (const Contender& entry : decision.ranking) {
        if (entry.fleet) {
            const Chip& chip = *entry.chip;
            entries.push_back(
                {chip.id + "/count", chip.short_name + phrase(": fleet"), counted(entry.fleet->count, "chip")});
            entries.push_back({chip.id + "/cost", say("{}: cost {}", chip.short_name, decision.period()),
                               entry.plan ? findings.study.costs.money(entry.cost) : phrase("Price needed")});
        }
    }
    for (const Scorecard& card : findings.ranking) {
        entries.push_back(
            {card.chip->id + "/score", card.chip->short_name + phrase(": score"), format_score(card.score)});
    }
    return entries;
}

std::vector<Drift::Line> side_by_side(const Entries& saved, const Entries& today) {
    std::vector<Drift::Line> lines = mapped(saved, [&](const Snapshot::Entry& entry) {
        const Snapshot::Entry* now = with_id(today, entry.id);
        return Drift::Line{entry.label, entry.value, now ? now->value : std::string(unknown_mark)};
    });
    for (const Snapshot::Entry& entry : today) {
        if (with_id(saved, entry.id) == nullptr) {
            lines.push_back({entry.label, std::string(unknown_mark), entry.value});
        }
    }
    return lines;
}

bool differs(const Drift::Line& line) {
    return line.saved != line.today;
}

} // namespace

Snapshot snapshot_of(const Findings& findings) {
    Snapshot snapshot{findings.catalog().as_of, results_of(findings)};
    for (const Chip* chip : findings.shortlist) {
        add_figures(findings, *chip, snapshot.figures);
    }
    for (const CostInput& input : findings.knowledge->costs.inputs) {
        if (findings.has_fleets && !findings.study.costs.inputs.contains(input.id)) {
            snapshot.figures.push_back(
                {"default/" + input.id, phrase("Default: ") + in_sentence(input.label), format_exact(input.usual)});
        }
    }
    return snapshot;
}

Snapshot read_snapshot(const Reader& entry) {
    entry.allow_keys({"data_as_of", "results", "figures"});
    const auto read_entry = [](const Reader& item) {
        item.allow_keys({"id", "label", "value"});
        return Snapshot::Entry{item["id"].text(), item["label"].text(), item["value"].text()};
    };
    return {entry["data_as_of"].text_or(), mapped(entry["results"].items(), read_entry),
            mapped(entry["figures"].items(), read_entry)};
}

Node to_node(const Snapshot& snapshot) {
    const auto entry_node = [](const Snapshot::Entry& entry) {
        return Node::object({{"id", entry.id}, {"label", entry.label}, {"value", entry.value}});
    };
    return Node::object({{"data_as_of", snapshot.data_as_of},
                         {"results", mapped(snapshot.results, entry_node)},
                         {"figures", mapped(snapshot.figures, entry_node)}});
}

bool Drift::results_differ() const {
    return std::ranges::any_of(results, differs);
}

Drift drift_between(const Snapshot& saved, const Snapshot& today) {
    if (saved.results.empty()) {
        return {};
    }
    Drift drift{saved.data_as_of, side_by_side(saved.results, today.results),
                side_by_side(saved.figures, today.figures)};
    std::erase_if(drift.figures, std::not_fn(differs));
    return drift;
}

} // namespace ridgepoint
