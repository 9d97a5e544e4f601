#include "core/decision/own_data.h"

#include "core/base/lookup.h"

#include <set>
#include <unordered_map>

namespace ridgepoint {
namespace {

void merge_into(OwnChip& earlier, const OwnChip& later) {
    for (const auto member : {&OwnChip::like, &OwnChip::note, &OwnChip::link}) {
        earlier.*member = (later.*member).empty() ? earlier.*member : later.*member;
    }
    for (const auto& [field, fact] : later.facts) {
        earlier.facts[field] = fact;
    }
    const auto terms = [](const Offer& offer) {
        return std::tie(offer.provider, offer.kind, offer.description, offer.region, offer.chips);
    };
    std::set<decltype(terms(Offer{}))> replaced_terms;
    for (const Offer& offer : later.offers) {
        replaced_terms.insert(terms(offer));
    }
    std::erase_if(earlier.offers, [&](const Offer& offer) { return replaced_terms.contains(terms(offer)); });
    append(earlier.offers, later.offers);
}

bool is_about(const OwnRun& run, const std::string& chip_id) {
    return run.cells.at("chip_id") == chip_id;
}

} // namespace

OwnChip& OwnData::entry(const std::string& id) {
    OwnChip* found = with_id(chips, id);
    return found ? *found : chips.emplace_back(OwnChip{id});
}

void OwnData::tidy() {
    std::erase_if(chips, std::mem_fn(&OwnChip::empty));
}

Result<OwnData> merged(OwnData earlier, const OwnData& later) {
    std::unordered_map<std::string, std::size_t> places;
    for (const OwnChip& chip : earlier.chips) {
        places.emplace(chip.id, places.size());
    }
    for (const OwnChip& chip : later.chips) {
        if (const auto [place, added] = places.emplace(chip.id, places.size()); added) {
            earlier.chips.push_back(chip);
        } else {
            merge_into(earlier.chips[place->second], chip);
        }
    }
    std::erase_if(earlier.runs, [&](const OwnRun& run) { return contains(later.runs, run); });
    append(earlier.runs, later.runs);
    if (earlier.chips.size() > most_own_chips || earlier.runs.size() > most_own_runs) {
        return fail("Together with those already there, that would pass the limit of {} or {}",
                    counted(most_own_chips, "chip"), counted(most_own_runs, "measurement"));
    }
    return earlier;
}

OwnData part_about(const OwnData& data, const std::string& chip_id) {
    OwnData part;
    if (const OwnChip* chip = with_id(data.chips, chip_id)) {
        part.chips.push_back(*chip);
    }
    std::ranges::copy_if(data.runs, std::back_inserter(part.runs),
                         [&](const OwnRun& run) { return is_about(run, chip_id); });
    return part;
}

SharedKnowledge with_own(const SharedKnowledge& shipped, const OwnData& data) {
    if (data.empty()) {
        return shipped;
    }
    auto knowledge = std::make_shared<Knowledge>(*shipped);
    Catalog& catalog = knowledge->catalog;
    Estimator& estimator = knowledge->estimator;
    lay_over(catalog, data.chips);
    for (const OwnChip& chip : data.chips) {
        for (Family& family : estimator.families) {
            if (!chip.like.empty() && contains(family.chips, chip.like)) {
                family.chips.push_back(chip.id);
            }
        }
    }
    for (std::size_t index = 0; index < data.runs.size(); ++index) {
        const OwnRun& run = data.runs[index];
        if (auto checked = guarded([&] { return check_run(catalog, estimator, run.kind, record_of(run)); })) {
            checked->measurement.id = fmt::format("own-{}", index + 1);
            knowledge->own_runs.push_back(std::move(*checked));
        }
    }
    if (data.correct_estimates) {
        correct(estimator, knowledge->own_runs);
        for (const CheckedRun& run : knowledge->own_runs) {
            mark_as_own(catalog.chips[catalog.places.at(run.measurement.chip->id)]);
        }
    }
    return knowledge;
}

} // namespace ridgepoint
