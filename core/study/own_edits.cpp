#include "core/study/own_edits.h"

#include "core/base/lookup.h"

namespace ridgepoint {

Result<std::string> add_own_chip(Study& study, const Catalog& shipped, const std::string& name,
                                 const std::string& like) {
    const OwnChip* original = with_id(study.own->chips, like);
    OwnChip chip = original ? *original : OwnChip{};
    chip.like = shipped.chip(like) ? like : chip.like;
    chip.facts[Field::name] = {.text = name};
    chip.id = own_id_for(name);
    for (int copy = 2; with_id(study.own->chips, chip.id) != nullptr; ++copy) {
        chip.id = fmt::format("{}-{}", own_id_for(name), copy);
    }
    return merged(*study.own, {{chip}}).map([&](OwnData data) {
        study.own = std::move(data);
        return chip.id;
    });
}

void set_own_fact(Study& study, const Catalog& shipped, const std::string& chip_id, Field field,
                  const std::optional<Fact>& fact) {
    study.own.edit([&](OwnData& data) {
        std::map<Field, Fact>& facts = data.entry(chip_id).facts;
        if (fact) {
            facts[field] = *fact;
        } else if (field != Field::name || shipped.chip(chip_id)) {
            facts.erase(field);
        }
        data.tidy();
    });
}

void set_own_price(Study& study, const std::string& chip_id, PriceKind kind, const std::optional<Offer>& offer) {
    study.own.edit([&](OwnData& data) {
        std::vector<Offer>& offers = data.entry(chip_id).offers;
        std::erase_if(offers, [kind](const Offer& each) { return each.kind == kind; });
        if (offer) {
            offers.push_back(*offer);
        }
        data.tidy();
    });
}

OwnData without(OwnData data, const std::string& chip_id) {
    std::erase_if(data.chips, [&](const OwnChip& chip) { return chip.id == chip_id; });
    std::erase_if(data.runs, [&](const OwnRun& run) { return run.cells.at("chip_id") == chip_id; });
    return data;
}

void remove_own(Study& study, const Catalog& shipped, const std::string& chip_id) {
    study.own = without(*study.own, chip_id);
    if (!shipped.chip(chip_id)) {
        study.remove_chip(chip_id);
        study.costs.quotes.erase(chip_id);
        for (Scenario& scenario : study.scenarios) {
            scenario.costs.quotes.erase(chip_id);
        }
    }
}

} // namespace ridgepoint
