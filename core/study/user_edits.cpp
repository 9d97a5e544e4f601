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
    std::vector<Offer> offers = part_about(*study.own, like).offers;
    std::ranges::for_each(offers, [&](Offer& offer) { offer.chip = chip.id; });
    return merged(*study.own, {.chips = {chip}, .offers = like.empty() ? std::vector<Offer>() : offers})
        .map([&](UserData data) {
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

UserData without(UserData data, const std::string& chip_id) {
    std::erase_if(data.chips, [&](const OwnChip& chip) { return chip.id == chip_id; });
    std::erase_if(data.runs, [&](const OwnRun& run) { return run.cells.at("chip_id") == chip_id; });
    std::erase_if(data.offers, [&](const Offer& offer) { return offer.subject() == chip_id; });
    return data;
}

void remove_own(Study& study, const Catalog& shipped, const std::string& chip_id) {
    study.own = without(*study.own, chip_id);
    if (!shipped.chip(chip_id)) {
        study.remove_chip(chip_id);
        study.fleets.chips.erase(chip_id);
        std::erase(study.procurement.included_chips, chip_id);
        for (Scenario& scenario : study.scenarios) {
            scenario.fleets.chips.erase(chip_id);
            std::erase(scenario.procurement.included_chips, chip_id);
            scenario.offers = without({.offers = *scenario.offers}, chip_id).offers;
        }
    }
}

} // namespace ridgepoint
