#include "core/report/wording/break_even_words.h"

#include "core/base/numbers.h"
#include "core/planning/risk/break_even.h"
#include "core/report/wording/option_words.h"

#include <cmath>

namespace ridgepoint {
namespace {

Strings against_rent(const CostModel& model, const BreakEven& even) {
    const std::string fleet = fleet_name(*even.own);
    Strings sentences;
    if (model.is_one_run()) {
        sentences.push_back(say("For this one run, owning {} costs {} and renting costs {}.", fleet,
                                model.settings().money(even.own->total()), model.settings().money(even.rent->total())));
    } else if (!even.own_beats_rent_after) {
        sentences.push_back(say("At this much use, owning {} never pays back against renting on demand.", fleet));
    } else if (*even.own_beats_rent_after == Seconds{}) {
        sentences.push_back(say("Owning {} costs less than renting on demand from the start.", fleet));
    } else if (*even.own_beats_rent_after > model.period()) {
        sentences.push_back(say("Owning {} does not pay back against renting on demand within {}, before any resale.",
                                fleet, counted(model.years(), "year")));
    } else {
        sentences.push_back(say("Owning {} pays back against renting on demand after {}.", fleet,
                                months_of(*even.own_beats_rent_after)));
    }
    if (!even.utilisation || *even.utilisation > 1) {
        sentences.emplace_back(phrase("Over the study's years, renting is cheaper at any average load."));
    } else if (model.runs()) {
        sentences.push_back(say("Owning is cheaper above {} runs a year.",
                                format_figure(*even.utilisation * (unit::year / even.own->run_time()))));
    } else {
        sentences.push_back(
            say("Over the study's years, with its resale, owning is cheaper once the load averages {} of its peak.",
                format_percent(*even.utilisation)));
    }
    return sentences;
}

} // namespace

std::string months_of(Seconds time) {
    return counted(std::ceil(time / unit::month), "month");
}

const Chip* break_even_chip(const StudyResults& results) {
    const std::vector<const Option*> options = results.shown().best_per_chip();
    const auto* first = first_where(options, [](const Option* option) { return option->contender() && option->cost; });
    return first ? (*first)->chip : nullptr;
}

Strings break_even_sentences(const StudyResults& results) {
    const Chip* chip = break_even_chip(results);
    if (chip == nullptr) {
        return {};
    }
    const CostModel& model = results.costs();
    const BreakEven even = break_even_in(results.shown(), *chip);
    Strings sentences = even.own && even.rent ? against_rent(model, even) : Strings();
    if (even.own && even.api) {
        const std::string fleet = fleet_name(*even.own);
        const std::string api = fleet_name(*even.api);
        sentences.push_back(
            even.own_beats_api_after && *even.own_beats_api_after <= model.period()
                ? say("Owning {} pays back against {} after {}.", fleet, api, months_of(*even.own_beats_api_after))
                : say("Owning {} does not pay back against {} within {}, before any resale.", fleet, api,
                      counted(model.years(), "year")));
    }
    for (const auto& [volume, fleet] : {std::pair(even.own_volume, even.own), {even.rent_volume, even.rent}}) {
        if (volume) {
            sentences.push_back(say("{} costs what {} charges for {} a month; you need {}.", option_name(*fleet),
                                    even.api->provider(), amount_of(*model.work_unit(), *volume),
                                    amount_of(*model.work_unit(), model.work_done() / (12 * model.years()))));
        }
    }
    return sentences;
}

} // namespace ridgepoint
