#include "core/catalog/primer.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/io/reader.h"

namespace ridgepoint {
namespace {

std::vector<Reader> items_of(const Reader& list, std::size_t count) {
    if (list.size() != count) {
        list.refuse(say("must hold {} values", count));
    }
    return list.items();
}

std::array<double, 4> read_place(const Reader& entry) {
    std::array<double, 4> place{};
    std::ranges::transform(items_of(entry["at"], 4), place.begin(),
                           [](const Reader& each) { return each.number({0, 100}); });
    return place;
}

Diagram::Box read_box(const Reader& entry) {
    entry.allow_keys({"at", "label", "detail", "kind", "cells", "flows"});
    Diagram::Box box{.at = read_place(entry),
                     .label = entry["label"].text(),
                     .detail = entry["detail"].text_or(),
                     .flows = entry["flows"].flag_or()};
    if (entry["kind"].present()) {
        box.kind = entry["kind"].one_of({"memory", "compute"}) == "memory" ? Diagram::Box::Kind::memory
                                                                           : Diagram::Box::Kind::compute;
    }
    if (entry["cells"].present()) {
        box.columns = items_of(entry["cells"], 2)[0].integer({1, 20});
        box.rows = items_of(entry["cells"], 2)[1].integer({1, 20});
    }
    return box;
}

std::string chip_id(const Reader& entry, const Catalog& catalog) {
    if (catalog.chip(entry.text()) == nullptr) {
        entry.refuse(phrase("is not a chip's id"));
    }
    return entry.text();
}

Strings chip_ids(const Reader& list, const Catalog& catalog) {
    return mapped(list.items(), [&](const Reader& entry) { return chip_id(entry, catalog); });
}

ClassProfile read_profile(const Reader& entry, const Catalog& catalog) {
    return {entry["class"].one_of(mapped(catalog.classes, &ChipClass::id)),
            entry["title"].text_or(),
            entry["headline"].text(),
            entry["idea"].text(),
            entry["analogy"].text(),
            entry["strengths"].text(),
            entry["weaknesses"].text(),
            entry["uses"].text(),
            entry["in_brief"].present() ? mapped(items_of(entry["in_brief"], 4), &Reader::text) : Strings(),
            chip_ids(entry["chips"], catalog),
            entry["flow"].text(),
            {mapped(entry["boxes"].items(), read_box), mapped(entry["arrows"].items(), [](const Reader& arrow) {
                 return Diagram::Arrow{read_place(arrow), arrow["both"].flag_or()};
             })}};
}

Belief read_belief(const Reader& entry, const Catalog& catalog) {
    Belief belief{entry["claim"].text()};
    if (entry["chip"].present()) {
        belief.chip = chip_id(entry["chip"], catalog);
        belief.frameworks = mapped(entry["frameworks"].items(), [&](const Reader& id) {
            return id.one_of(mapped(catalog.frameworks, &Framework::id));
        });
        return belief;
    }
    belief.metric = entry["metric"].text();
    belief.claimed = {items_of(entry["claimed"], 2)[0].number(), items_of(entry["claimed"], 2)[1].number()};
    for (const Reader& pair : entry["pairs"].items()) {
        const std::vector<Reader> parts = items_of(pair, pair.size() == 3 ? 3 : 2);
        belief.pairs.push_back({chip_id(parts[0], catalog), chip_id(parts[1], catalog),
                                parts.size() == 3 ? parts[2].choice<RateBasis>() : RateBasis::bits16});
    }
    return belief;
}

std::vector<std::pair<std::string, std::string>> read_pairs(const Reader& list) {
    return mapped(list.items(), [](const Reader& pair) {
        return std::pair(items_of(pair, 2)[0].text(), items_of(pair, 2)[1].text());
    });
}

FormatNote read_format(const Reader& entry) {
    const auto fields = all_fields();
    const FieldInfo* info = with_id(fields, entry["field"].text());
    if (!info) {
        entry["field"].refuse(phrase("is not a field of the catalog"));
    }
    return {entry["label"].text(), info->field, entry["range"].integer({0, 64}), entry["detail"].integer({0, 64}),
            entry["use"].text()};
}

} // namespace

bool Term::explains(std::string_view metric) const {
    return std::ranges::any_of(metrics, [metric](std::string_view id) {
        return id.ends_with('*') ? metric.starts_with(id.substr(0, id.size() - 1)) : metric == id;
    });
}

Primer read_primer(const DataFiles& files, const Catalog& catalog) {
    const Reader root = Reader::toml(files.at("architectures.toml"));
    return {
        .profiles = mapped(root["profile"].items(), [&](const Reader& entry) { return read_profile(entry, catalog); }),
        .formats = mapped(root["formats"]["list"].items(), read_format),
        .tradeoff_workload = root["tradeoff"]["workload"].text(),
        .tradeoff_chips = chip_ids(root["tradeoff"]["chips"], catalog),
        .pipelines = mapped(root["pipeline"].items(),
                            [](const Reader& entry) {
                                return Essay{.headline = entry["title"].text(), .items = read_pairs(entry["steps"])};
                            }),
        .beliefs = mapped(root["belief"].items(), [&](const Reader& entry) { return read_belief(entry, catalog); }),
        .essays = mapped(root["essay"].items(),
                         [](const Reader& entry) {
                             return Essay{entry["id"].text(), entry["label"].text(), entry["headline"].text(),
                                          read_pairs(entry["items"])};
                         }),
        .glossary = mapped(Reader::toml(files.at("glossary.toml"))["terms"].items(), [](const Reader& entry) {
            return Term{entry["term"].text(), entry["text"].text(), entry["metrics"].texts()};
        })};
}

} // namespace ridgepoint
