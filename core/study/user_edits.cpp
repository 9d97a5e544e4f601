#include "core/study/user_edits.h"

#include "core/base/lookup.h"

namespace ridgepoint {

Result<std::string> add_own_chip(Study& study, const Catalog& shipped, const std::string& name,
                                 const std::string& like) {
    const OwnChip* original = with_id(study.own->chips, like);
    OwnChip chip = original ? *original : OwnChip{};
    chip.like = shipped.chip(like) ? like : chip.like;
    chip.facts[Field::name] = {.text = name};
    chip.id = unique_own_id(name);
    return merged(*study.own, {{chip}}).map([&](UserData data) {
        study.own = std::move(data);
        return chip.id;
    });
}

void set_own_fact(Study& study, const Catalog& shipped, const std::string& chip_id, Field field,
                  const std::optional<Fact>& fact) {
    study.own.edit([&](UserData& data) {
        std::map<Field, Fact>& facts = data.entry(chip_id).facts;
        if (fact) {
            facts[field] = *fact;
        } else if (field != Field::name || shipped.chip(chip_id)) {
            facts.erase(field);
        }
        data.tidy();
    });
}

void set_own_price(Study& study, const std::string& chip_id, PriceKind kind, const std::optional<OwnPrice>& offer) {
    study.own.edit([&](UserData& data) {
        std::vector<OwnPrice>& offers = data.entry(chip_id).offers;
        std::erase_if(offers, [kind](const OwnPrice& each) { return each.kind == kind && !each.beside; });
        if (offer) {
            offers.push_back(*offer);
        }
        data.tidy();
    });
}

UserData without(UserData data, const std::string& chip_id) {
    std::erase_if(data.chips, [&](const OwnChip& chip) { return chip.id == chip_id; });
    std::erase_if(data.runs, [&](const OwnRun& run) { return run.cells.at("chip_id") == chip_id; });
    return data;
}

void remove_own(Study& study, const Catalog& shipped, const std::string& chip_id) {
    study.own = without(*study.own, chip_id);
    if (!shipped.chip(chip_id)) {
        study.remove_chip(chip_id);
        study.procurement.quotes.erase(chip_id);
        for (Scenario& scenario : study.scenarios) {
            scenario.procurement.quotes.erase(chip_id);
        }
    }
}

void add_listing(Study& study, const std::string& chip_id, OwnPrice price) {
    price.beside = true;
    study.own.edit([&](UserData& data) { data.entry(chip_id).offers.push_back(price); });
}

} // namespace ridgepoint
